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

  /** Replan's own search has proved that there is no plan. */
  record Unsolvable(String reason, Effort effort) implements Result {}

  /** The planner says that there is no plan, and Replan's own search could not decide it. */
  record Unconfirmed(String claim, Effort effort) implements Result {}

  /** Reading, grounding or the planner stopped at a limit. */
  record GaveUp(Limit limit, String reason, Effort effort) implements Result {
    public static GaveUp searching(Limit limit, Effort effort) {
      String reason =
          switch (limit) {
            case EVALUATIONS -> "the limit on evaluated states was reached while searching";
            case TIME -> "the time limit was reached while searching";
            case MEMORY -> "the memory limit was reached while searching";
            case INCOMPLETE -> "the planner stopped without a plan or a proof that none exists";
            case INTERRUPTED -> "interrupted while searching";
          };
      return new GaveUp(limit, reason, effort);
    }
  }

  /** The planner did something wrong. */
  sealed interface Fault extends Result {
    String reason();

    Fault withReason(String other);
  }

  /** The planner crashed, or cannot express the task. */
  record Failed(String reason, Effort effort) implements Fault {
    @Override
    public Fault withReason(String other) {
      return new Failed(other, effort);
    }
  }

  /** The planner answered with a plan that the validator rejects. */
  record InvalidPlan(String reason, Effort effort) implements Fault {
    @Override
    public Fault withReason(String other) {
      return new InvalidPlan(other, effort);
    }
  }

  /** The planner says that there is no plan, and there is one. */
  record FalseClaim(String reason, Effort effort) implements Fault {
    public static FalseClaim of(String claim, Effort effort) {
      return new FalseClaim(
          "its claim that there is no plan (" + claim + ") is false: Replan's own search found one",
          effort);
    }

    @Override
    public Fault withReason(String other) {
      return new FalseClaim(other, effort);
    }
  }
}
