package dev.replan.pddl.solve;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.planning.Effort;
import java.util.List;
import java.util.Optional;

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

  /** Returns whether, of two valid plans, the one with the higher cost is the better. */
  default boolean isMaximised() {
    return false;
  }

  /** Returns where the call's processor time is to be counted, if anywhere. */
  default Optional<CpuAccount> cpu() {
    return Optional.empty();
  }
}
