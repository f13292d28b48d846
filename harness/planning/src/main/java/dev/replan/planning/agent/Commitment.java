package dev.replan.planning.agent;

import java.util.Arrays;

/**
 * Keeps goals whose priorities cross from taking turns for ever. Any goal of higher priority may
 * interrupt, unless it was itself interrupted and no plan has ended since. Such a goal has to be
 * clearly more urgent than the running one has ever been, or to stay ahead for a while.
 */
final class Commitment {
  private static final double MARGIN = 0.25;
  private static final long BEHIND = -1;
  private static final int MAX_DOUBLINGS = 20;

  private final int ticks;
  private final boolean[] displaced;
  private final long[] aheadSince;
  private int interruptions;
  private double peak;

  Commitment(int goals, int ticks) {
    this.ticks = ticks;
    this.displaced = new boolean[goals];
    this.aheadSince = new long[goals];
  }

  /** Notes that no plan is running. */
  void clear() {
    interruptions = 0;
    Arrays.fill(displaced, false);
  }

  void interrupt(int goal) {
    displaced[goal] = true;
    interruptions++;
  }

  void begin(double priority) {
    peak = priority;
    Arrays.fill(aheadSince, BEHIND);
  }

  /** Notes the running goal's priority in this tick. */
  void follow(double priority) {
    peak = Math.max(peak, priority);
  }

  /** Notes whether a goal is ahead of the running one, and returns whether it may interrupt. */
  boolean admits(int goal, boolean ahead, double priority, long tick) {
    if (!ahead) {
      aheadSince[goal] = BEHIND;
      return false;
    }
    if (aheadSince[goal] == BEHIND) {
      aheadSince[goal] = tick;
    }
    return !holdsBack(goal, priority, tick);
  }

  boolean holdsBack(int goal, double priority, long tick) {
    return displaced[goal] && priority <= threshold() && ticksLeft(goal, tick) > 0;
  }

  double threshold() {
    return Double.isInfinite(peak) ? peak : peak + MARGIN * Math.abs(peak);
  }

  /** Each interruption doubles the wait, so that in the end some plan has time to finish. */
  long ticksLeft(int goal, long tick) {
    long wait = (long) ticks << Math.min(interruptions - 1, MAX_DOUBLINGS);
    return aheadSince[goal] == BEHIND ? wait : aheadSince[goal] + wait - tick;
  }

  void transfer(Archive archive) {
    for (int i = 0; i < displaced.length; i++) {
      displaced[i] = archive.flag(displaced[i]);
      aheadSince[i] = archive.number(aheadSince[i]);
    }
    interruptions = archive.integer(interruptions);
    peak = archive.real(peak);
  }
}
