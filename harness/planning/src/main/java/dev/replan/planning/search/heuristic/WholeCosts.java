package dev.replan.planning.search.heuristic;

import dev.replan.planning.Action;
import dev.replan.planning.Task;
import java.util.Arrays;

/** Lower bounds on the costs of a task's actions, as whole multiples of one small unit. */
public final class WholeCosts {
  private static final int MAX_UNITS = 1 << 20;

  /** Forgives the binary rounding of decimal costs such as 0.1. */
  private static final double ROUNDING = 1e-9;

  private final int[] units;
  private final double unitsPerCost;

  public WholeCosts(Task task) {
    double[] costs = task.actions().stream().mapToDouble(Action::baseCost).toArray();
    unitsPerCost = scaleFor(costs);
    units = Arrays.stream(costs).mapToInt(cost -> (int) (cost * unitsPerCost + ROUNDING)).toArray();
  }

  /** Prefers a power of ten that loses nothing, because exact ties keep A* narrow. */
  private static double scaleFor(double[] costs) {
    double highest = Arrays.stream(costs).max().orElse(0);
    for (int power = 1; power <= MAX_UNITS && highest * power <= MAX_UNITS; power *= 10) {
      double scale = power;
      if (Arrays.stream(costs).allMatch(cost -> isWhole(cost * scale))) {
        return scale;
      }
    }
    return Math.min(Double.MAX_VALUE, MAX_UNITS / highest);
  }

  private static boolean isWhole(double value) {
    return Math.abs(value - Math.rint(value)) <= ROUNDING * Math.min(1, value);
  }

  public int of(int action) {
    return units[action];
  }

  public int actions() {
    return units.length;
  }

  public double toCost(long total) {
    return total / unitsPerCost;
  }
}
