package dev.replan.planning.search.numeric;

import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.StateRegistry;

/**
 * The Manhattan distance to the goal (Chen and Thiebaux 2024): what each inequality is short by,
 * and one for each other part that is not met. It knows nothing of actions, so it is quick, and is
 * not misled by what a relaxation allows.
 */
final class GoalDistance implements Heuristic {
  private final SubgoalGraph subgoals;
  private final Meter meter;

  GoalDistance(SubgoalGraph subgoals, Meter meter) {
    this.subgoals = subgoals;
    this.meter = meter;
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    return distance(subgoals.goals, state);
  }

  private double distance(int[] parts, long[] state) {
    meter.charge(15L * parts.length);
    double sum = 0;
    for (int part : parts) {
      if (!subgoals.holds(part, state)) {
        double gap = subgoals.gap(part, state);
        sum += gap > 1 ? Math.min(gap, Integer.MAX_VALUE) : 1;
      }
    }
    return sum;
  }
}
