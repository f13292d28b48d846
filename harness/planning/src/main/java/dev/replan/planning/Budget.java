package dev.replan.planning;

import java.time.Duration;

/** What one planner call may spend. {@link Long#MAX_VALUE} stands for no limit. */
public final class Budget {
  private static final Budget UNLIMITED =
      new Budget(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);

  private final long evaluations;
  private final long nanos;
  private final long bytes;

  private Budget(long evaluations, long nanos, long bytes) {
    if (evaluations < 0 || nanos < 0 || bytes < 0) {
      throw new IllegalArgumentException("a limit cannot be negative");
    }
    this.evaluations = evaluations;
    this.nanos = nanos;
    this.bytes = bytes;
  }

  public static Budget unlimited() {
    return UNLIMITED;
  }

  /** Limits the states evaluated. This is the only limit that gives repeatable answers. */
  public Budget withEvaluations(long limit) {
    return new Budget(limit, nanos, bytes);
  }

  /** Limits wall time. */
  public Budget withTime(Duration limit) {
    boolean endless = limit.compareTo(Duration.ofNanos(Long.MAX_VALUE)) >= 0;
    return new Budget(evaluations, endless ? Long.MAX_VALUE : limit.toNanos(), bytes);
  }

  /** Limits the memory of the search, in bytes. */
  public Budget withMemory(long limit) {
    return new Budget(evaluations, nanos, limit);
  }

  public long evaluations() {
    return evaluations;
  }

  public long nanos() {
    return nanos;
  }

  public long bytes() {
    return bytes;
  }
}
