package dev.replan.pddl.solve;

import java.util.OptionalLong;

/** The processor time that one call of a program may use, and what it has used. */
public final class CpuAccount {
  private final long limit;
  private OptionalLong used = OptionalLong.empty();

  /** {@link Long#MAX_VALUE} measures without a limit. */
  public CpuAccount(long limitNanos) {
    this.limit = limitNanos;
  }

  /** Takes a reading of all time used so far. A reading can miss time, so the highest counts. */
  public void note(long nanos) {
    used = OptionalLong.of(Math.max(nanos, used.orElse(0)));
  }

  long limitNanos() {
    return limit;
  }

  /** Returns nothing if no reading was taken. */
  public OptionalLong usedNanos() {
    return used;
  }

  public boolean isOverdrawn() {
    return used.orElse(0) > limit;
  }
}
