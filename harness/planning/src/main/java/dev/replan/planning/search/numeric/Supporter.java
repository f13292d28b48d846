package dev.replan.planning.search.numeric;

import dev.replan.planning.LinearSum;
import org.jspecify.annotations.Nullable;

/**
 * A way to subgoals: an action under one effect condition, a rule, or one side of a disjunction.
 *
 * @param action its index, or {@link #FREE}
 * @param subgoals in rising order
 * @param gains what each use adds to the sum of each subgoal, or {@link #AT_ONCE}
 * @param change in place of the gain of its only subgoal, if that depends on the state
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and not changed once made.
record Supporter(
    int action, int[] needs, int[] subgoals, double[] gains, @Nullable LinearSum change) {
  static final int FREE = -1;
  static final double AT_ONCE = Double.POSITIVE_INFINITY;

  static Supporter of(int action, int[] needs, int subgoal) {
    return new Supporter(action, needs, new int[] {subgoal}, new double[] {AT_ONCE}, null);
  }
}
