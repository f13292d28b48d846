package dev.replan.pddl.solve;

import dev.replan.config.InputException;
import dev.replan.config.OutsidePlanner;
import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.read.PddlReader;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.goap.NoPlan;
import dev.replan.planning.search.Anytime;
import dev.replan.planning.search.GoapPlanner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Solves a domain and a problem file with any planner, and believes no answer unchecked. A {@link
 * FilePlanner} is handed the files, and any other planner the ground task.
 */
public final class PddlSolver {
  /** How long past its limit a planner in this process is usually waited for. */
  public static final Duration GRACE = Duration.ofSeconds(2);

  /**
   * A result with the planner's wall time from the files to its answer.
   *
   * @param isMaximised whether the task's metric wants a high value
   */
  public record Timed(Result result, long nanos, boolean isMaximised) {}

  private final Budget budget;
  private final Duration grace;

  private final Deadline deadline;
  private String stage = "reading";
  private long elapsed;
  private boolean isMaximised;

  private PddlSolver(Budget budget, Duration grace) {
    this.budget = budget;
    this.grace = grace;

    this.deadline = Deadline.afterNanos(budget.nanos());
  }

  /**
   * Solves a task within a budget whose time covers reading, grounding and the search.
   *
   * @param warnings takes what was odd about the files, before the search starts
   * @throws InputException if a file is at fault
   */
  public static Result solve(
      Planner planner, Path domain, Path problem, Budget budget, Consumer<String> warnings) {
    PddlSolver solver = new PddlSolver(budget, GRACE);
    return solver.run(
        domain,
        problem,
        warnings,
        lifted -> {
          LiftedReferee referee =
              new LiftedReferee(lifted, budget, solver.deadline, Optional.empty());
          return planner instanceof FilePlanner program && lifted.isClassical()
              ? solver.call(program, domain, problem, solver.budgetLeft(), referee)
              : solver.search(planner, lifted, referee::judgePlan, referee::judgeClaim);
        });
  }

  /**
   * Solves a task with {@code goap}, and goes on for cheaper plans while the budget lasts.
   *
   * @param better takes each cheaper plan once it is validated, on another thread
   * @param proved is run if no plan is cheaper than the last
   */
  public static Result anytime(
      Path domain,
      Path problem,
      Budget budget,
      Consumer<String> warnings,
      Consumer<Result.Solved> better,
      Runnable proved) {
    PddlSolver solver = new PddlSolver(budget, GRACE);
    return solver.run(
        domain,
        problem,
        warnings,
        lifted -> {
          LiftedReferee referee =
              new LiftedReferee(lifted, budget, solver.deadline, Optional.empty());
          Consumer<Plan> judge =
              plan -> {
                if (referee.judgePlan(plan, Effort.NONE) instanceof Result.Solved valid) {
                  better.accept(valid);
                }
              };
          return solver.search(
              new Anytime(judge, proved), lifted, referee::judgePlan, referee::judgeClaim);
        });
  }

  /**
   * Solves a task for a bench, always in another process, which reads for itself and gets the whole
   * budget.
   *
   * @param host runs the planner in a Replan of its own, for a task that it must be given ground
   */
  public static Timed timed(
      Planner planner,
      FilePlanner host,
      Path domain,
      Path problem,
      Budget budget,
      CpuAccount cpu,
      Consumer<String> warnings) {
    PddlSolver solver = new PddlSolver(budget, GRACE);
    Result result =
        solver.run(
            domain,
            problem,
            warnings,
            lifted ->
                solver.call(
                    planner instanceof FilePlanner program && lifted.isClassical() ? program : host,
                    domain,
                    problem,
                    budget,
                    new LiftedReferee(
                        lifted,
                        budget,
                        Deadline.afterNanos(Math.min(budget.nanos(), cpu.limitNanos())),
                        Optional.of(cpu))));
    return new Timed(result, solver.elapsed, solver.isMaximised);
  }

  /**
   * Solves a task for a host, whose caller does the checking. A plan comes without its cost, and a
   * claim is {@link Result.Unconfirmed}.
   */
  public static Result unchecked(
      Planner planner, Path domain, Path problem, Budget budget, Duration grace) {
    PddlSolver solver = new PddlSolver(budget, grace);
    return solver.run(
        domain,
        problem,
        warning -> {},
        lifted ->
            solver.search(
                planner,
                lifted,
                (plan, effort) -> new Result.Solved(LiftedReferee.steps(plan), Double.NaN, effort),
                Result.Unconfirmed::new));
  }

  private Result run(
      Path domain, Path problem, Consumer<String> warnings, Function<LiftedTask, Result> solving) {
    try {
      LiftedTask lifted = PddlReader.read(domain, problem, deadline);
      lifted.warnings().forEach(warnings);
      lifted.assumptions().forEach(warnings);
      isMaximised = lifted.metric().isMaximised();
      return solving.apply(lifted);
    } catch (LimitException e) {
      return new Result.GaveUp(e.limit(), e.getMessage() + " while " + stage, Effort.NONE);
    } catch (OutOfMemoryError e) {
      // All that the call allocated is garbage by now, so it is safe to go on.
      String advice = "; allow more with REPLAN_JAVA_OPTS=-Xmx8g";
      return new Result.GaveUp(
          Limit.MEMORY, "Java ran out of memory while " + stage + advice, Effort.NONE);
    }
  }

  private Result call(
      FilePlanner program, Path domain, Path problem, Budget allowed, LiftedReferee referee) {
    stage = "validating the plan";
    // Several programs crash or loop on a goal that already holds.
    if (referee.judgePlan(List.of(), Effort.NONE) instanceof Result.Solved already) {
      return already;
    }
    if (program instanceof OutsidePlanner outside) {
      outside.standBy();
    }
    long before = System.nanoTime() - referee.nanos();
    Result result = program.solveFiles(domain, problem, allowed, referee);
    elapsed = System.nanoTime() - referee.nanos() - before;
    return result;
  }

  private Result search(
      Planner planner,
      LiftedTask lifted,
      BiFunction<Plan, Effort, Result> onPlan,
      BiFunction<String, Effort, Result> onClaim) {
    stage = "grounding";
    Grounding grounding = Grounder.ground(lifted, Dynamics.NONE, deadline);
    if (grounding.obstacle().isPresent()) {
      return new Result.Unsolvable(grounding.obstacle().get(), Effort.NONE);
    }
    Task task = grounding.task();
    stage = "searching";
    Answer answer = await(planner, task);

    stage = "validating the plan";
    if (answer instanceof Answer.Solved solved) {
      return onPlan.apply(solved.plan(), answer.effort());
    }
    if (answer instanceof Answer.Unsolvable claim) {
      return isOwnSearch(planner)
          ? new Result.Unsolvable(NoPlan.explain(task, task.initial()), answer.effort())
          : onClaim.apply(claim.reason(), answer.effort());
    }
    return answer instanceof Answer.GaveUp stop
        ? Result.GaveUp.searching(stop.limit(), answer.effort())
        : new Result.Failed(((Answer.Failed) answer).reason(), answer.effort());
  }

  private Answer await(Planner planner, Task task) {
    try {
      return Patience.await(
          () -> ask(planner, task), Duration.ofNanos(deadline.nanosLeft()).plus(grace));
    } catch (TimeoutException e) {
      return e instanceof Patience.StillRunningException && !isOwnSearch(planner)
          ? new Answer.Failed(
              "it ran on past its time limit and cannot be stopped; it must watch Budget.nanos()",
              Effort.NONE)
          : new Answer.GaveUp(Limit.TIME, Effort.NONE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return new Answer.GaveUp(Limit.INTERRUPTED, Effort.NONE);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError exhausted) {
        throw exhausted;
      }
      return new Answer.Failed("it threw " + e.getCause(), Effort.NONE);
    }
  }

  private Answer ask(Planner planner, Task task) {
    Planner once = planner instanceof GoapPlanner goap ? goap.forOneCall() : planner;
    try (Solver solver = once.prepare(task)) {
      Answer answer = solver.solve(task.initial(), budgetLeft());
      return Objects.requireNonNull(answer, "solve returned null");
    }
  }

  /** A planner cannot declare this of itself, or its word would be taken for a proof. */
  private static boolean isOwnSearch(Planner planner) {
    return planner.getClass().getPackage().equals(GoapPlanner.class.getPackage());
  }

  private Budget budgetLeft() {
    return budget.withTime(Duration.ofNanos(deadline.nanosLeft()));
  }
}
