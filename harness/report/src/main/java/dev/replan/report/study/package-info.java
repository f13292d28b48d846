/** Where planning pays in a study of many domains, and what predicts it. */
@NullMarked
package dev.replan.report.study;

import org.jspecify.annotations.NullMarked;
