package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.config.Whereabouts;
import dev.replan.lab.bench.Attempt.Outcome;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.solve.FilePlanner;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import java.time.Duration;
import java.util.function.Consumer;

/** Makes the attempts of one planner. */
final class Attempts {
  private static final Duration WARM_UP = Duration.ofSeconds(1);

  private final String name;
  private final Planner planner;
  private final Budget budget;
  private volatile boolean leftRunning;

  Attempts(String name, Planner planner, Budget budget) {
    this.name = name;
    this.planner = planner;
    this.budget = budget;
  }

  /** Returns whether the planner has ignored a limit and is still taking a processor. */
  boolean wasLeftRunning() {
    return leftRunning;
  }

  /** Keeps the loading of classes out of the first time of a planner in this process. */
  void warmUp(BenchTask task) throws InterruptedException {
    if (!(planner instanceof FilePlanner)) {
      Duration grace = Duration.ofNanos(budget.nanos()).plus(PddlSolver.GRACE);
      make(task, budget.withTime(WARM_UP), grace, warning -> {});
    }
  }

  Attempt make(BenchTask task, Consumer<String> warnings) throws InterruptedException {
    return make(task, budget, PddlSolver.GRACE, warnings);
  }

  private Attempt make(BenchTask task, Budget limits, Duration grace, Consumer<String> warnings)
      throws InterruptedException {
    Attempt made;
    try {
      PddlSolver.Timed timed =
          PddlSolver.timed(planner, task.domain(), task.problem(), limits, grace, warnings);
      if (timed.stillRunning()) {
        leftRunning = true;
      }
      // An anytime program's plan is read just after the limit, but was written before it.
      boolean late =
          timed.nanos() > limits.nanos()
              && !(planner instanceof FilePlanner)
              && !(timed.result() instanceof Result.Fault
                  || timed.result() instanceof Result.GaveUp);
      made =
          of(
              task,
              late ? Result.GaveUp.searching(Limit.TIME, timed.result().effort()) : timed.result(),
              (double) Math.min(timed.nanos(), limits.nanos()) / 1e9);
    } catch (InputException e) {
      String reason = withoutFolders(String.valueOf(e.getMessage()), task);
      made = new Attempt(task.name(), name, Outcome.UNREADABLE, 0, 0, 0, Effort.NONE, "", reason);
    }
    // An interrupt also makes files unreadable, so nothing that follows one can be trusted.
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return made;
  }

  private Attempt of(BenchTask task, Result result, double seconds) throws InterruptedException {
    Effort effort = result.effort();
    if (result instanceof Result.Solved solved) {
      String plan = PlanFile.format(solved.steps(), solved.cost());
      int length = solved.steps().size();
      return new Attempt(
          task.name(), name, Outcome.SOLVED, seconds, solved.cost(), length, effort, plan, "");
    }
    String reason = Whereabouts.hide(reason(result));
    return new Attempt(task.name(), name, outcome(result), seconds, 0, 0, effort, "", reason);
  }

  private static String withoutFolders(String message, BenchTask task) {
    String folder = task.name().substring(0, task.name().lastIndexOf('/') + 1);
    return Whereabouts.hide(
        message
            .replace("" + task.problem(), folder + task.problem().getFileName())
            .replace("" + task.domain(), folder + task.domain().getFileName()));
  }

  private static String reason(Result result) {
    if (result instanceof Result.Unsolvable proof) {
      return proof.reason();
    }
    if (result instanceof Result.Unconfirmed open) {
      return "it claims that there is no plan: " + open.claim();
    }
    return result instanceof Result.GaveUp stop ? stop.reason() : ((Result.Fault) result).reason();
  }

  private static Outcome outcome(Result result) throws InterruptedException {
    if (result instanceof Result.GaveUp stop) {
      return switch (stop.limit()) {
        case TIME -> Outcome.OUT_OF_TIME;
        case MEMORY -> Outcome.OUT_OF_MEMORY;
        case EVALUATIONS, INCOMPLETE -> Outcome.GAVE_UP;
        case INTERRUPTED -> throw new InterruptedException();
      };
    }
    if (result instanceof Result.InvalidPlan) {
      return Outcome.INVALID_PLAN;
    }
    if (result instanceof Result.Fault) {
      return result instanceof Result.FalseClaim ? Outcome.FALSE_PROOF : Outcome.FAILED;
    }
    return result instanceof Result.Unsolvable ? Outcome.UNSOLVABLE : Outcome.UNCONFIRMED;
  }
}
