package dev.replan.planning.agent;

import dev.replan.planning.Budget;
import dev.replan.planning.Fact;
import java.util.List;

/** How the agents of a brain think. {@link BrainBuilder} documents each part. */
record BrainSettings(
    Budget budget,
    double noise,
    long stateLimit,
    int retryTicks,
    int commitTicks,
    List<Fact> replanOn) {
  private static final int MAX_DOUBLINGS = 5;

  /** Returns the ticks to leave a search alone that has given up so many times in a row. */
  long backOff(int giveUps) {
    return giveUps < 2 ? 0 : (long) retryTicks << Math.min(giveUps - 2, MAX_DOUBLINGS);
  }
}
