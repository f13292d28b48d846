package dev.replan.pddl.internal.plan;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import java.nio.file.Path;

/** A planner that can be handed the user's own PDDL files in place of a ground task. */
public interface FilePlanner extends Planner {
  /** Looks for a plan. The caller validates it against the lifted domain. */
  FileAnswer solveFiles(Path domain, Path problem, Budget budget);
}
