/** The scores, tables and page of a bench. */
@NullMarked
package dev.replan.report.bench;

import org.jspecify.annotations.NullMarked;
