package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.config.Whereabouts;
import dev.replan.lab.bench.Attempt.Outcome;
import dev.replan.pddl.plan.PlanFile;
import dev.replan.pddl.solve.CpuAccount;
import dev.replan.pddl.solve.FilePlanner;
import dev.replan.pddl.solve.PddlSolver;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Makes the attempts of one planner. */
final class Attempts {
  private final String name;
  private final Planner planner;
  private final FilePlanner host;
  private final Budget budget;
  private final long cpuNanos;

  Attempts(String name, Planner planner, FilePlanner host, BenchRequest request) {
    this.name = name;
    this.planner = planner;
    this.host = host;
    this.budget = request.budget();
    this.cpuNanos = request.cpuLimit().map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
  }

  Attempt make(BenchTask task, Consumer<String> warnings) throws InterruptedException {
    Attempt made;
    try {
      CpuAccount cpu = new CpuAccount(cpuNanos);
      made =
          of(
              task,
              PddlSolver.timed(planner, host, task.domain(), task.problem(), budget, cpu, warnings),
              cpu);
    } catch (InputException e) {
      String reason = withoutFolders(String.valueOf(e.getMessage()), task);
      made =
          new Attempt(
              task.name(),
              name,
              Outcome.UNREADABLE,
              new Attempt.Seconds(0, 0),
              0,
              false,
              0,
              Effort.NONE,
              "",
              reason);
    }
    // An interrupt also makes files unreadable, so nothing that follows one can be trusted.
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return made;
  }

  private Attempt of(BenchTask task, PddlSolver.Timed timed, CpuAccount cpu)
      throws InterruptedException {
    // A program that stays alive between calls is not metered, and counts as one busy processor.
    long used = cpu.usedNanos().orElse(timed.nanos());
    Result result =
        cpu.usedNanos().isEmpty() && used > cpuNanos
            ? Result.GaveUp.searching(Limit.TIME, timed.result().effort())
            : timed.result();
    // An anytime program's plan is read just after the limit, but was written before it.
    Attempt.Seconds time =
        new Attempt.Seconds(
            (double) Math.min(timed.nanos(), budget.nanos()) / 1e9,
            (double) Math.min(used, cpuNanos) / 1e9);
    Effort effort = result.effort();
    if (result instanceof Result.Solved solved) {
      String plan = PlanFile.format(solved.steps(), solved.cost());
      int length = solved.steps().size();
      return new Attempt(
          task.name(),
          name,
          Outcome.SOLVED,
          time,
          solved.cost(),
          timed.isMaximised(),
          length,
          effort,
          plan,
          "");
    }
    String reason = Whereabouts.hide(reason(result));
    return new Attempt(
        task.name(), name, outcome(result), time, 0, timed.isMaximised(), 0, effort, "", reason);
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
