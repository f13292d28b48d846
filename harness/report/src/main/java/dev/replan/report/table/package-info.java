/** Tables and their file formats. */
@NullMarked
package dev.replan.report.table;

import org.jspecify.annotations.NullMarked;
