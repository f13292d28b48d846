package dev.replan.planning;

/** What a planner call ends with. */
public sealed interface Answer {
  Effort effort();

  /**
   * A plan, which is empty if the goal already holds.
   *
   * @param provedCheapest false if a cheaper plan may exist
   */
  record Solved(Plan plan, Effort effort, boolean provedCheapest) implements Answer {
    /** A plan that may not be the cheapest. */
    public Solved(Plan plan, Effort effort) {
      this(plan, effort, false);
    }
  }

  /** Proof that no plan exists from this state. */
  record Unsolvable(String reason, Effort effort) implements Answer {}

  /** The search stopped early. A plan may or may not exist. */
  record GaveUp(Limit limit, Effort effort) implements Answer {}

  /** A crash, bad output or a feature that the planner does not support. */
  record Failed(String reason, Effort effort) implements Answer {}

  /** What stopped a search early. */
  enum Limit {
    EVALUATIONS,
    TIME,
    MEMORY,
    /** The planner's method is incomplete, or it met a bound of its own such as a horizon. */
    INCOMPLETE,
    /** The thread was interrupted. Its interrupt flag stays set. */
    INTERRUPTED
  }
}
