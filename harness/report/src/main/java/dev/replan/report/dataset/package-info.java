/** The rows of an episodes file, read for analysis. */
@NullMarked
package dev.replan.report.dataset;

import org.jspecify.annotations.NullMarked;
