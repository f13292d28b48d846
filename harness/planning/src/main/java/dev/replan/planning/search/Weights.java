package dev.replan.planning.search;

import dev.replan.planning.Action;
import dev.replan.planning.Task;
import java.util.Arrays;

/** What each action counts for in a greedy search's estimate: a small number, at least 1. */
final class Weights {
  private static final double OF_CHEAPEST = 4;
  private static final int OF_DEAREST = 256;

  private Weights() {}

  static int[] uniform(int actions) {
    int[] weights = new int[actions];
    Arrays.fill(weights, 1);
    return weights;
  }

  /** Follows the costs roughly. A free action still counts, or the search would drift on it. */
  static int[] byCost(Task task) {
    double[] costs = task.actions().stream().mapToDouble(Action::baseCost).toArray();
    if (Arrays.stream(costs).allMatch(cost -> cost == costs[0])) {
      return uniform(costs.length);
    }
    double cheapest = Arrays.stream(costs).filter(cost -> cost > 0).min().orElseThrow();
    double dearest = Arrays.stream(costs).max().orElseThrow();
    double unit = Math.max(cheapest / OF_CHEAPEST, dearest / OF_DEAREST);
    return Arrays.stream(costs)
        .mapToInt(cost -> (int) Math.max(1, Math.min(OF_DEAREST, Math.round(cost / unit))))
        .toArray();
  }
}
