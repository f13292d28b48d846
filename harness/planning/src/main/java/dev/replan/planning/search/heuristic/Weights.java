package dev.replan.planning.search.heuristic;

import dev.replan.planning.Action;
import dev.replan.planning.Task;
import java.util.Arrays;

/** What each action counts for in a greedy search's estimate: a small number, at least 1. */
public final class Weights {
  private static final double OF_CHEAPEST = 4;
  private static final int OF_DEAREST = 256;

  private Weights() {}

  public static int[] uniform(int actions) {
    int[] weights = new int[actions];
    Arrays.fill(weights, 1);
    return weights;
  }

  public static boolean areUniform(int[] weights) {
    return Arrays.stream(weights).allMatch(weight -> weight == 1);
  }

  /** Follows the costs roughly. A free action still counts, or the search would drift on it. */
  public static int[] byCost(Task task) {
    double unit = unit(task);
    return task.actions().stream()
        .mapToInt(
            action -> (int) Math.max(1, Math.min(OF_DEAREST, Math.round(action.baseCost() / unit))))
        .toArray();
  }

  /** Returns the cost that a weight of 1 stands for. */
  public static double unit(Task task) {
    double least = Double.POSITIVE_INFINITY;
    double cheapest = Double.POSITIVE_INFINITY;
    double dearest = 0;
    for (Action action : task.actions()) {
      double cost = action.baseCost();
      least = Math.min(least, cost);
      cheapest = cost > 0 ? Math.min(cheapest, cost) : cheapest;
      dearest = Math.max(dearest, cost);
    }
    if (dearest == 0) {
      return 1;
    }
    return least == dearest ? dearest : Math.max(cheapest / OF_CHEAPEST, dearest / OF_DEAREST);
  }
}
