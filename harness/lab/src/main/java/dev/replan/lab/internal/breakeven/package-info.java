/** Finds the planner latency at which a rival catches up. */
@NullMarked
package dev.replan.lab.internal.breakeven;

import org.jspecify.annotations.NullMarked;
