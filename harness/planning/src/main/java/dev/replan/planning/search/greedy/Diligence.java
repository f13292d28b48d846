package dev.replan.planning.search.greedy;

/** How much work goes into cheaper plans once there is one. */
public enum Diligence {
  /** A tenth of what the first plan took, for an agent that waits for the answer. */
  HURRIED,

  /** At least a few hundredths of a second, which is little beside reading and grounding a task. */
  ONE_CALL,

  /** All that it takes to prove a plan the cheapest. */
  ENDLESS;

  /** Less work than this is not worth beginning with. */
  private static final long LEAST_WORK = 5_000_000;

  private static final long WORK_OF_ONE_CALL = 40_000_000;

  /** A task that is solved in no time is too small to need all of that. */
  private static final int MAX_MULTIPLE = 30;

  long spareWork(long spent) {
    long tenth = spent / 10 < LEAST_WORK ? 0 : spent / 10;
    return switch (this) {
      case HURRIED -> tenth;
      case ONE_CALL -> Math.max(tenth, Math.min(WORK_OF_ONE_CALL, MAX_MULTIPLE * spent));
      case ENDLESS -> Long.MAX_VALUE;
    };
  }
}
