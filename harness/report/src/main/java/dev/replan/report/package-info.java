/** Turns a run's episodes into a page, tables, figures and statistics files. */
@NullMarked
package dev.replan.report;

import org.jspecify.annotations.NullMarked;
