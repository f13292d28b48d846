package dev.replan.lab.bench;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.util.List;

/**
 * What to run, and where its results go.
 *
 * @param budget the limits of one planner on one task
 * @param retryErrors whether attempts that ended in an error are made again
 * @param acceptPlanners whether stored attempts stand although their planner has changed
 */
public record BenchRequest(
    List<BenchTask> tasks,
    List<Contender> planners,
    Budget budget,
    KnownCosts knownCosts,
    Path folder,
    boolean retryErrors,
    boolean acceptPlanners) {
  /**
   * A planner under the name that the user gave it.
   *
   * @param entry its entry under {@code planners:}, or empty
   */
  public record Contender(String name, Planner planner, String entry) {}

  public double timeLimit() {
    return (double) budget.nanos() / 1e9;
  }

  public List<String> names() {
    return planners.stream().map(Contender::name).toList();
  }
}
