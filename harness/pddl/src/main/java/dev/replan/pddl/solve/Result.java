package dev.replan.pddl.solve;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Effort;
import java.util.List;

/** What solving a pair of PDDL files ends with. Reasons are worded for the user. */
public sealed interface Result {
  Effort effort();

  /** A plan that the validator has accepted, at the cost that the validator found. */
  record Solved(List<PlanStep> steps, double cost, Effort effort) implements Result {}

  /** Proof that there is no plan. */
  record Unsolvable(String reason, Effort effort) implements Result {}

  /** Reading, grounding or the planner stopped at a limit. */
  record GaveUp(Limit limit, String reason, Effort effort) implements Result {}

  /** The planner crashed, or cannot express the task. */
  record Failed(String reason, Effort effort) implements Result {}

  /** The planner answered with a plan that the validator rejects. */
  record InvalidPlan(String reason, Effort effort) implements Result {}
}
