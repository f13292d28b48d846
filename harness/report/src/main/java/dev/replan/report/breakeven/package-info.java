/** The latency at which planning stops paying. */
@NullMarked
package dev.replan.report.breakeven;

import org.jspecify.annotations.NullMarked;
