package dev.replan.pddl.solve;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.planning.Effort;
import java.util.List;

/** Checks what a planner says about one task. */
public interface Referee {
  /** Returns {@link Result.Solved} or {@link Result.InvalidPlan}. */
  Result judgePlan(List<PlanStep> steps, Effort effort);

  /**
   * Tests a claim that there is no plan with Replan's own search, and returns {@link
   * Result.Unsolvable}, {@link Result.Unconfirmed} or {@link Result.FalseClaim}.
   *
   * @param claim the planner's reason
   */
  Result judgeClaim(String claim, Effort effort);
}
