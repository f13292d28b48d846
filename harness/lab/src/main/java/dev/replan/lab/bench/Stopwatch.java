package dev.replan.lab.bench;

import dev.replan.lab.check.Patience;
import dev.replan.pddl.plan.FileAnswer;
import dev.replan.pddl.plan.FilePlanner;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/**
 * Stands in for a planner during one attempt, and times it from the files to the plan. A program
 * reads and grounds for itself, so Replan's reading counts only for a planner in this process.
 */
class Stopwatch implements Planner {
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Planner planner;
  private final Budget budget;
  private long start = System.nanoTime();
  private long elapsed = -1;

  private Stopwatch(Planner planner, Budget budget) {
    this.planner = planner;
    this.budget = budget;
  }

  static Stopwatch start(Planner planner, Budget budget) {
    return planner instanceof FilePlanner program
        ? new OfProgram(program, budget)
        : new Stopwatch(planner, budget);
  }

  /** Returns the time until the planner answered, or until now if it was never asked. */
  long nanos() {
    return elapsed >= 0 ? elapsed : System.nanoTime() - start;
  }

  @Override
  public String name() {
    return planner.name();
  }

  @Override
  public Solver prepare(Task task) {
    return (from, left) -> {
      Answer answer = await(task, from);
      elapsed = nanos();
      boolean late = elapsed > budget.nanos() && !Thread.currentThread().isInterrupted();
      return late ? new Answer.GaveUp(Limit.TIME, answer.effort()) : answer;
    };
  }

  private Answer await(Task task, State from) {
    try {
      return Patience.await(() -> search(task, from), timeLeft().plus(GRACE));
    } catch (TimeoutException e) {
      return new Answer.GaveUp(Limit.TIME, Effort.NONE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return new Answer.GaveUp(Limit.INTERRUPTED, Effort.NONE);
    } catch (ExecutionException e) {
      return e.getCause() instanceof OutOfMemoryError
          ? new Answer.GaveUp(Limit.MEMORY, Effort.NONE)
          : new Answer.Failed("it threw " + e.getCause(), Effort.NONE);
    }
  }

  private Answer search(Task task, State from) {
    try (Solver solver = planner.prepare(task)) {
      Answer answer = solver.solve(from, budget.withTime(timeLeft()));
      return Objects.requireNonNull(answer, "solve returned null");
    }
  }

  private Duration timeLeft() {
    return Duration.ofNanos(Math.max(0, budget.nanos() - (System.nanoTime() - start)));
  }

  private static final class OfProgram extends Stopwatch implements FilePlanner {
    private final FilePlanner program;

    OfProgram(FilePlanner program, Budget budget) {
      super(program, budget);
      this.program = program;
    }

    @Override
    public FileAnswer solveFiles(Path domain, Path problem, Budget left) {
      super.start = System.nanoTime();
      FileAnswer answer = program.solveFiles(domain, problem, super.budget);
      super.elapsed = nanos();
      return answer;
    }

    @Override
    public String keepRejected(Path domain, Path problem, List<PlanStep> plan) {
      return program.keepRejected(domain, problem, plan);
    }
  }
}
