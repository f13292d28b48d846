package dev.replan.pddl.solve;

import dev.replan.config.InputException;
import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.LimitException;
import dev.replan.pddl.plan.FileAnswer;
import dev.replan.pddl.plan.FilePlanner;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.read.PddlReader;
import dev.replan.pddl.validate.Validator;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.planning.goap.NoPlan;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Solves a domain and a problem file with any planner, and believes no plan unchecked. */
public final class PddlSolver {
  /** A plan found in the last moment must still be checked, so the check has its own limit. */
  private static final Duration LEAST_TIME_TO_VALIDATE = Duration.ofSeconds(60);

  private final Planner planner;
  private final Budget budget;
  private final Deadline deadline;
  private String stage = "reading";

  private PddlSolver(Planner planner, Budget budget) {
    this.planner = planner;
    this.budget = budget;
    this.deadline = Deadline.afterNanos(budget.nanos());
  }

  /**
   * Hands a {@link FilePlanner} the files and any other planner the ground task. The budget's time
   * covers reading, grounding and the search.
   *
   * @param warnings takes what was odd about the files, before the search starts
   * @throws InputException if a file is at fault
   */
  public static Result solve(
      Planner planner, Path domain, Path problem, Budget budget, Consumer<String> warnings) {
    PddlSolver solver = new PddlSolver(planner, budget);
    try {
      return solver.solve(domain, problem, warnings);
    } catch (LimitException e) {
      return new Result.GaveUp(e.limit(), e.getMessage() + " while " + solver.stage, Effort.NONE);
    } catch (OutOfMemoryError e) {
      // All that the call allocated is garbage by now, so it is safe to go on.
      String reason = "Java ran out of memory while " + solver.stage;
      return new Result.GaveUp(
          Limit.MEMORY, reason + "; allow more with REPLAN_JAVA_OPTS=-Xmx8g", Effort.NONE);
    }
  }

  private Result solve(Path domain, Path problem, Consumer<String> warnings) {
    LiftedTask lifted = PddlReader.read(domain, problem, deadline);
    lifted.warnings().forEach(warnings);
    if (planner instanceof FilePlanner program) {
      // Several programs crash or loop on a goal that already holds.
      if (Validator.validate(lifted, List.of(), deadline) instanceof Validity.Valid valid) {
        return new Result.Solved(List.of(), valid.cost(), Effort.NONE);
      }
      return call(program, lifted, domain, problem);
    }
    stage = "grounding";
    Grounding grounding = Grounder.ground(lifted, Dynamics.NONE, deadline);
    if (grounding.obstacle().isPresent()) {
      return new Result.Unsolvable(grounding.obstacle().get(), Effort.NONE);
    }
    stage = "searching";
    return search(lifted, grounding.task());
  }

  private Result call(FilePlanner program, LiftedTask lifted, Path domain, Path problem) {
    FileAnswer answer = program.solveFiles(domain, problem, budgetLeft());
    if (!(answer instanceof FileAnswer.Steps found)) {
      return withoutPlan(((FileAnswer.NoPlan) answer).answer());
    }
    Result result = checked(lifted, found.steps(), found.effort());
    return result instanceof Result.InvalidPlan invalid
        ? new Result.InvalidPlan(
            invalid.reason() + program.keepRejected(domain, problem, found.steps()), found.effort())
        : result;
  }

  private Result search(LiftedTask lifted, Task task) {
    Answer answer;
    try (Solver solver = planner.prepare(task)) {
      answer = solver.solve(task.initial(), budgetLeft());
    } catch (RuntimeException | StackOverflowError e) {
      return new Result.Failed("it threw " + e, Effort.NONE);
    }
    if (answer instanceof Answer.Solved solved) {
      List<PlanStep> steps =
          solved.plan().steps().stream().map(step -> PlanStep.of(step.name())).toList();
      List<PlanStep> brief = steps.stream().map(step -> withoutVars(step, lifted)).toList();
      Result result = checked(lifted, brief, answer.effort());
      return result instanceof Result.InvalidPlan && !brief.equals(steps)
          ? checked(lifted, steps, answer.effort())
          : result;
    }
    return answer instanceof Answer.Unsolvable ? explained(task, answer) : withoutPlan(answer);
  }

  /** A ground action's name holds its {@code :vars}, which a plan leaves out where it can. */
  private static PlanStep withoutVars(PlanStep step, LiftedTask lifted) {
    return lifted.schemas().stream()
        .filter(schema -> schema.name().equals(step.action()))
        .filter(schema -> schema.parameters().size() == step.arguments().size())
        .map(schema -> new PlanStep(step.action(), step.arguments().subList(0, schema.arity())))
        .findFirst()
        .orElse(step);
  }

  private static Result explained(Task task, Answer proof) {
    try {
      return new Result.Unsolvable(NoPlan.explain(task, task.initial()), proof.effort());
    } catch (IllegalArgumentException foundAPlan) {
      return new Result.Failed("it answered that there is no plan, but there is", proof.effort());
    }
  }

  private Budget budgetLeft() {
    return budget.withTime(Duration.ofNanos(deadline.nanosLeft()));
  }

  private Result checked(LiftedTask lifted, List<PlanStep> steps, Effort effort) {
    stage = "validating the plan";
    long nanos = Math.max(budget.nanos(), LEAST_TIME_TO_VALIDATE.toNanos());
    Validity validity = Validator.validate(lifted, steps, Deadline.afterNanos(nanos));
    return validity instanceof Validity.Valid valid
        ? new Result.Solved(steps, valid.cost(), effort)
        : new Result.InvalidPlan(((Validity.Invalid) validity).reason(), effort);
  }

  private static Result withoutPlan(Answer answer) {
    if (answer instanceof Answer.Unsolvable proof) {
      return new Result.Unsolvable(proof.reason(), answer.effort());
    }
    if (answer instanceof Answer.GaveUp stop) {
      String reason =
          switch (stop.limit()) {
            case EVALUATIONS -> "the limit on evaluated states was reached while searching";
            case TIME -> "the time limit was reached while searching";
            case MEMORY -> "the memory limit was reached while searching";
            case INCOMPLETE -> "the planner stopped without a plan or a proof that none exists";
            case INTERRUPTED -> "interrupted while searching";
          };
      return new Result.GaveUp(stop.limit(), reason, answer.effort());
    }
    return new Result.Failed(((Answer.Failed) answer).reason(), answer.effort());
  }
}
