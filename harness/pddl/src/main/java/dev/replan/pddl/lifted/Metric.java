package dev.replan.pddl.lifted;

import java.util.Set;

/**
 * What a plan is judged by: a linear expression, in the state at its end.
 *
 * @param tallies the functions that actions change but no state needs to hold, since nothing but
 *     the metric reads them, and there they are only added to. One without a value starts at 0.
 */
public record Metric(Expression value, boolean isMaximised, Set<Signature> tallies) {}
