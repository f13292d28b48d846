package dev.replan.pddl.solve;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import java.nio.file.Path;

/** A planner that can be handed the user's own PDDL files in place of a ground task. */
public interface FilePlanner extends Planner {
  /** Looks for a plan, and puts what it finds to the referee while it still has the evidence. */
  Result solveFiles(Path domain, Path problem, Budget budget, Referee referee);
}
