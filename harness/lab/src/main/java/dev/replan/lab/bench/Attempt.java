package dev.replan.lab.bench;

import dev.replan.planning.Effort;

/**
 * One planner's try at one task.
 *
 * @param cost the validator's cost of the plan, or 0 without one
 * @param isMaximised whether the task's metric wants that to be high
 * @param plan in the competition's format, or empty
 * @param reason why there is no plan, or empty
 */
public record Attempt(
    String task,
    String planner,
    Outcome outcome,
    Seconds time,
    double cost,
    boolean isMaximised,
    int length,
    Effort effort,
    String plan,
    String reason) {
  /**
   * What an attempt took, without the checks of its answer.
   *
   * @param cpu NaN in a store from before it was measured
   */
  public record Seconds(double wall, double cpu) {}

  /** How an attempt ended. */
  public enum Outcome {
    SOLVED,
    /** Replan's own search proved or confirmed that there is no plan. */
    UNSOLVABLE,
    /** The planner said that there is no plan, and Replan's own search could not decide it. */
    UNCONFIRMED,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    /** The planner stopped with neither a plan nor a proof. */
    GAVE_UP,
    FAILED,
    INVALID_PLAN,
    /** It said that there is no plan, and there is one. */
    FALSE_PROOF,
    /** Replan cannot read the task, and so could not validate a plan. */
    UNREADABLE;

    public boolean isLimit() {
      return this == OUT_OF_TIME || this == OUT_OF_MEMORY || this == GAVE_UP || this == UNCONFIRMED;
    }

    public boolean isError() {
      return this != SOLVED && this != UNSOLVABLE && !isLimit();
    }
  }

  public boolean solved() {
    return outcome == Outcome.SOLVED;
  }

  public Attempt refuted(String evidence) {
    String why = "it called the task unsolvable, but " + evidence;
    return new Attempt(
        task, planner, Outcome.FALSE_PROOF, time, 0, isMaximised, 0, effort, "", why);
  }
}
