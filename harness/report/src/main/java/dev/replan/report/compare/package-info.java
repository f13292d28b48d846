/** What got better or worse between two runs, on the maps that they share. */
@NullMarked
package dev.replan.report.compare;

import org.jspecify.annotations.NullMarked;
