package dev.replan.pddl.plan;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.util.List;

/** A planner that can be handed the user's own PDDL files in place of a ground task. */
public interface FilePlanner extends Planner {
  /** Looks for a plan. The caller validates it against the lifted domain. */
  FileAnswer solveFiles(Path domain, Path problem, Budget budget);

  /** Keeps the files of a call whose plan proved invalid, and returns a remark that says where. */
  default String keepRejected(Path domain, Path problem, List<PlanStep> plan) {
    return "";
  }
}
