package dev.replan.adapters.program;

import dev.replan.pddl.plan.FileAnswer;
import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Plan;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.List;
import java.util.Optional;

/** Asks a program about a ground task. */
record ProgramSolver(Task task, GroundPddl pddl, Caller caller) implements Solver {
  @Override
  public Answer solve(State from, Budget budget) {
    // Some programs crash on this, and one never returns.
    if (task.goal().holds(from)) {
      return new Answer.Solved(new Plan(List.of()), Effort.NONE);
    }
    FileAnswer answer = caller.call(pddl.from(from), budget, steps -> findFlaw(steps, from));
    return answer instanceof FileAnswer.Steps plan
        ? new Answer.Solved(pddl.plan(plan.steps()), plan.effort())
        : ((FileAnswer.NoPlan) answer).answer();
  }

  private Optional<String> findFlaw(List<PlanStep> steps, State from) {
    try {
      return pddl.plan(steps).findFlaw(task, from);
    } catch (IllegalArgumentException unknownAction) {
      return Optional.of(String.valueOf(unknownAction.getMessage()));
    }
  }
}
