/** Estimates of the way that is left to the goal. */
@NullMarked
package dev.replan.planning.search.heuristic;

import org.jspecify.annotations.NullMarked;
