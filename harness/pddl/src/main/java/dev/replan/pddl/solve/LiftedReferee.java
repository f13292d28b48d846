package dev.replan.pddl.solve;

import dev.replan.pddl.ground.Determinisation;
import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.goap.NoPlan;
import dev.replan.planning.search.GoapPlanner;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Checks answers against the user's own domain and problem. */
final class LiftedReferee implements Referee {
  /** An answer that comes in the last moment must still be checked. */
  private static final Duration LEAST_TIME_TO_VALIDATE = Duration.ofSeconds(60);

  private static final Duration LEAST_TIME_TO_CONFIRM = Duration.ofSeconds(2);

  private final LiftedTask lifted;
  private final Budget budget;
  private final Deadline deadline;
  private final Optional<CpuAccount> cpu;
  private long spent;

  LiftedReferee(LiftedTask lifted, Budget budget, Deadline deadline, Optional<CpuAccount> cpu) {
    this.cpu = cpu;
    this.lifted = lifted;
    this.budget = budget;
    this.deadline = deadline;
  }

  @Override
  public boolean isMaximised() {
    return lifted.metric().isMaximised();
  }

  @Override
  public Optional<CpuAccount> cpu() {
    return cpu;
  }

  /** Returns the time that judging has taken, which is not the planner's. */
  long nanos() {
    return spent;
  }

  @Override
  public Result judgePlan(List<PlanStep> steps, Effort effort) {
    long start = System.nanoTime();
    long allowed = Math.max(budget.nanos(), LEAST_TIME_TO_VALIDATE.toNanos());
    try {
      Validity validity = Validator.validate(lifted, steps, Deadline.afterNanos(allowed));
      return validity instanceof Validity.Valid valid
          ? new Result.Solved(steps, valid.cost(), effort)
          : new Result.InvalidPlan(((Validity.Invalid) validity).reason(), effort);
    } finally {
      spent += System.nanoTime() - start;
    }
  }

  static List<PlanStep> steps(Plan plan) {
    return plan.steps().stream()
        .map(step -> PlanStep.of(Determinisation.ownName(step.name())))
        .toList();
  }

  /** A ground action's name holds its {@code :vars}, which a plan leaves out where it can. */
  Result judgePlan(Plan plan, Effort effort) {
    List<PlanStep> steps = steps(plan);
    List<PlanStep> brief = steps.stream().map(this::withoutVars).toList();
    Result result = judgePlan(brief, effort);
    return result instanceof Result.InvalidPlan && !brief.equals(steps)
        ? judgePlan(steps, effort)
        : result;
  }

  @Override
  public Result judgeClaim(String claim, Effort effort) {
    long start = System.nanoTime();
    long allowed = Math.max(deadline.nanosLeft(), LEAST_TIME_TO_CONFIRM.toNanos());
    try {
      return search(claim, effort, Deadline.afterNanos(allowed));
    } catch (LimitException | OutOfMemoryError e) {
      return undecided(claim, effort);
    } finally {
      spent += System.nanoTime() - start;
    }
  }

  private Result search(String claim, Effort effort, Deadline end) {
    Grounding grounding = Grounder.ground(lifted, Dynamics.NONE, end);
    if (grounding.obstacle().isPresent()) {
      return new Result.Unsolvable(grounding.obstacle().get(), effort);
    }
    Task task = grounding.task();
    try (Solver solver = new GoapPlanner().prepare(task)) {
      Answer own = solver.solve(task.initial(), budget.withTime(Duration.ofNanos(end.nanosLeft())));
      if (own instanceof Answer.Unsolvable) {
        return new Result.Unsolvable(NoPlan.explain(task, task.initial()), effort);
      }
      return own instanceof Answer.Solved
          ? Result.FalseClaim.of(claim, effort)
          : undecided(claim, effort);
    }
  }

  private static Result undecided(String claim, Effort effort) {
    return Thread.currentThread().isInterrupted()
        ? Result.GaveUp.searching(Limit.INTERRUPTED, effort)
        : new Result.Unconfirmed(claim, effort);
  }

  private PlanStep withoutVars(PlanStep step) {
    return lifted.schemas().stream()
        .filter(schema -> schema.name().equals(step.action()))
        .filter(schema -> schema.parameters().size() == step.arguments().size())
        .map(schema -> new PlanStep(step.action(), step.arguments().subList(0, schema.arity())))
        .findFirst()
        .orElse(step);
  }
}
