package dev.replan.adapters.program;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Plan;
import dev.replan.planning.State;
import java.util.List;

/** How a task is put into PDDL for a program, and how the program's steps are read back. */
interface Statement {
  GroundPddl.Texts from(State start);

  /** Throws an {@link IllegalArgumentException} if a step is no action. */
  Plan plan(List<PlanStep> steps, State start);

  static Statement of(GroundPddl pddl) {
    return new Statement() {
      @Override
      public GroundPddl.Texts from(State start) {
        return pddl.from(start);
      }

      @Override
      public Plan plan(List<PlanStep> steps, State start) {
        return pddl.plan(steps);
      }
    };
  }
}
