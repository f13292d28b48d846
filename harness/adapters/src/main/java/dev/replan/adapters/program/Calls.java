package dev.replan.adapters.program;

import dev.replan.pddl.solve.Referee;
import dev.replan.pddl.solve.Result;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Budget;

/** A way to put a task to a program. */
@FunctionalInterface
interface Calls {
  Result call(GroundPddl.Texts task, Budget budget, Referee referee);
}
