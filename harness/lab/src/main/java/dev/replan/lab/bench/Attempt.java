package dev.replan.lab.bench;

import dev.replan.planning.Effort;

/**
 * One planner's try at one task.
 *
 * @param seconds wall time, without the validation of the plan
 * @param cost the validator's cost of the plan, or 0 without one
 * @param plan in the competition's format, or empty
 * @param reason why there is no plan, or empty
 */
public record Attempt(
    String task,
    String planner,
    Outcome outcome,
    double seconds,
    double cost,
    int length,
    Effort effort,
    String plan,
    String reason) {
  public enum Outcome {
    SOLVED,
    UNSOLVABLE,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    /** The planner stopped with neither a plan nor a proof. */
    GAVE_UP,
    FAILED,
    INVALID_PLAN,
    /** It said that there is no plan, and another planner found one. This is never stored. */
    FALSE_PROOF,
    /** Replan cannot read the task, and so could not validate a plan. */
    UNREADABLE;

    public boolean isLimit() {
      return this == OUT_OF_TIME || this == OUT_OF_MEMORY || this == GAVE_UP;
    }

    public boolean isError() {
      return this != SOLVED && this != UNSOLVABLE && !isLimit();
    }
  }

  public boolean solved() {
    return outcome == Outcome.SOLVED;
  }

  public Attempt refutedBy(String other) {
    String why = "it called the task unsolvable, but " + other + " found a valid plan";
    return new Attempt(task, planner, Outcome.FALSE_PROOF, seconds, 0, 0, effort, "", why);
  }
}
