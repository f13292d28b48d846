package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.lab.bench.Attempt.Outcome;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import java.util.function.Consumer;

/** Runs one planner on one task. */
final class Attempts {
  private final String task;
  private final String name;
  private final Budget budget;
  private final Stopwatch watch;

  private Attempts(String task, String name, Planner planner, Budget budget) {
    this.task = task;
    this.name = name;
    this.budget = budget;
    this.watch = Stopwatch.start(planner, budget);
  }

  static Attempt make(
      BenchTask task, String name, Planner planner, Budget budget, Consumer<String> warnings)
      throws InterruptedException {
    Attempts attempt = new Attempts(task.name(), name, planner, budget);
    Attempt made;
    try {
      made =
          attempt.of(
              PddlSolver.solve(attempt.watch, task.domain(), task.problem(), budget, warnings));
    } catch (InputException e) {
      made = attempt.withoutPlan(Outcome.UNREADABLE, "" + e.getMessage(), Effort.NONE);
    }
    // An interrupt also makes files unreadable, so nothing that follows one can be trusted.
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return made;
  }

  private Attempt of(Result result) throws InterruptedException {
    Effort effort = result.effort();
    if (result instanceof Result.Solved solved) {
      String plan = PlanFile.format(solved.steps(), solved.cost());
      int length = solved.steps().size();
      return new Attempt(
          task, name, Outcome.SOLVED, seconds(), solved.cost(), length, effort, plan, "");
    }
    if (result instanceof Result.Unsolvable proof) {
      return withoutPlan(Outcome.UNSOLVABLE, proof.reason(), effort);
    }
    if (result instanceof Result.GaveUp stop) {
      return withoutPlan(outcome(stop.limit()), stop.reason(), effort);
    }
    return result instanceof Result.InvalidPlan invalid
        ? withoutPlan(Outcome.INVALID_PLAN, invalid.reason(), effort)
        : withoutPlan(Outcome.FAILED, ((Result.Failed) result).reason(), effort);
  }

  private static Outcome outcome(Limit limit) throws InterruptedException {
    return switch (limit) {
      case TIME -> Outcome.OUT_OF_TIME;
      case MEMORY -> Outcome.OUT_OF_MEMORY;
      case EVALUATIONS, INCOMPLETE -> Outcome.GAVE_UP;
      case INTERRUPTED -> throw new InterruptedException();
    };
  }

  private Attempt withoutPlan(Outcome outcome, String reason, Effort effort) {
    return new Attempt(task, name, outcome, seconds(), 0, 0, effort, "", reason);
  }

  /** An anytime planner's plan is read just after the limit, but was written before it. */
  private double seconds() {
    return (double) Math.min(watch.nanos(), budget.nanos()) / 1e9;
  }
}
