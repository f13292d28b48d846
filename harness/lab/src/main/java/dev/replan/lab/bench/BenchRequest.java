package dev.replan.lab.bench;

import dev.replan.pddl.solve.FilePlanner;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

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
    Optional<Duration> cpuLimit,
    KnownCosts knownCosts,
    Path folder,
    boolean retryErrors,
    boolean acceptPlanners) {
  /**
   * A planner under the name that the user gave it.
   *
   * @param entry its entry under {@code planners:}, or empty
   * @param host makes a program that runs it in a Replan of its own
   */
  public record Contender(String name, Planner planner, String entry, Supplier<FilePlanner> host) {}

  public double timeLimit() {
    return (double) budget.nanos() / 1e9;
  }

  /** Returns the limit on the time that scores go by: CPU time if it is limited, else wall time. */
  public double scoredLimit() {
    return cpuLimit.map(limit -> (double) limit.toMillis() / 1e3).orElse(timeLimit());
  }

  public double scoredSeconds(Attempt attempt) {
    return cpuLimit.isPresent() ? attempt.time().cpu() : attempt.time().wall();
  }

  public List<String> names() {
    return planners.stream().map(Contender::name).toList();
  }
}
