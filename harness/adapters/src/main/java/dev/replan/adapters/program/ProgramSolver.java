package dev.replan.adapters.program;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.GoapPlanner;
import java.util.List;

/** Asks a program about a task. */
final class ProgramSolver implements Solver {
  /** Counted in states, so that a row does not depend on the machine's load. */
  private static final Budget CHECK_OF_A_CLAIM = Budget.unlimited().withEvaluations(2000);

  private final Task task;
  private final Statement pddl;
  private final Calls caller;
  private final Solver ownSearch;

  ProgramSolver(Task task, Statement pddl, Calls caller) {
    this.task = task;
    this.pddl = pddl;
    this.caller = caller;
    this.ownSearch = new GoapPlanner().prepare(task);
  }

  @Override
  public Answer solve(State from, Budget budget) {
    // Some programs crash on this, and one never returns.
    if (task.goal().holds(from)) {
      return new Answer.Solved(new Plan(List.of()), Effort.NONE);
    }
    Result result = caller.call(pddl.from(from), budget, new GroundReferee(from));
    Effort effort = result.effort();
    if (result instanceof Result.Solved solved) {
      return new Answer.Solved(pddl.plan(solved.steps(), from), effort);
    }
    if (result instanceof Result.Unsolvable proof) {
      return new Answer.Unsolvable(proof.reason(), effort);
    }
    if (result instanceof Result.Unconfirmed open) {
      return new Answer.Unsolvable(open.claim(), effort);
    }
    return result instanceof Result.GaveUp stop
        ? new Answer.GaveUp(stop.limit(), effort)
        : new Answer.Failed(((Result.Fault) result).reason(), effort);
  }

  @Override
  public void close() {
    ownSearch.close();
  }

  private final class GroundReferee implements Referee {
    private final State from;

    GroundReferee(State from) {
      this.from = from;
    }

    @Override
    public Result judgePlan(List<PlanStep> steps, Effort effort) {
      try {
        Plan plan = pddl.plan(steps, from);
        return plan.findFlaw(task, from)
            .map(flaw -> invalid(flaw, effort))
            .orElseGet(() -> new Result.Solved(steps, plan.cost(task, from), effort));
      } catch (IllegalArgumentException unknownAction) {
        return invalid(String.valueOf(unknownAction.getMessage()), effort);
      }
    }

    @Override
    public Result judgeClaim(String claim, Effort effort) {
      ownSearch.forget();
      Answer own = ownSearch.solve(from, CHECK_OF_A_CLAIM);
      if (own instanceof Answer.Solved) {
        return Result.FalseClaim.of(claim, effort);
      }
      return own instanceof Answer.Unsolvable
          ? new Result.Unsolvable(claim, effort)
          : new Result.Unconfirmed(claim, effort);
    }

    private static Result invalid(String flaw, Effort effort) {
      return new Result.InvalidPlan("the plan is invalid: " + flaw, effort);
    }
  }
}
