package dev.replan.pddl.lifted;

import dev.replan.planning.Answer.Limit;

/** Ends work whose length the input decides. It belongs to one thread. */
public final class Deadline {
  private static final int TICKS_PER_LOOK = 1024;

  private final long start = System.nanoTime();
  private final long nanos;
  private int ticksLeft;

  private Deadline(long nanos) {
    this.nanos = nanos;
  }

  public static Deadline afterNanos(long nanos) {
    return new Deadline(nanos);
  }

  /** Returns a deadline that only an interrupt brings about. */
  public static Deadline never() {
    return new Deadline(Long.MAX_VALUE);
  }

  public long nanosLeft() {
    return nanos == Long.MAX_VALUE ? nanos : Math.max(0, nanos - (System.nanoTime() - start));
  }

  /**
   * Marks a small step of work.
   *
   * @throws LimitException soon after the time is up or the thread is interrupted
   */
  public void tick() {
    if (ticksLeft-- > 0) {
      return;
    }
    ticksLeft = TICKS_PER_LOOK;
    if (Thread.currentThread().isInterrupted()) {
      throw new LimitException(Limit.INTERRUPTED, "interrupted");
    }
    if (nanosLeft() == 0) {
      throw new LimitException(Limit.TIME, "the time limit was reached");
    }
  }
}
