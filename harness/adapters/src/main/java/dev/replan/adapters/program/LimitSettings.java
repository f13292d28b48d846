package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.config.MemoryShare;
import dev.replan.config.Quantities;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner.Option;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A definition's own limits. The lower of these and the caller's budget holds. */
record LimitSettings(long nanos, long memoryBytes, long outputBytes) {
  static final LimitSettings DEFAULT = new LimitSettings(Long.MAX_VALUE, Long.MAX_VALUE, 32L << 20);

  static final List<Option> OPTIONS =
      List.of(
          new Option(
              "time-limit", "5min", "wall time of a call; any other limit replaces the default"),
          new Option("memory-limit", "4GB", "memory of all its processes; likewise"),
          new Option("output-limit", "32MB", "the most that a call may print"));

  private static final long FALLBACK_NANOS = TimeUnit.MINUTES.toNanos(5);
  private static final long FALLBACK_MEMORY = 4L << 30;

  /** What is printed is read into one string. */
  private static final long MAX_OUTPUT = 512L << 20;

  /** Returns these settings with one of {@link #OPTIONS} changed. */
  LimitSettings with(String option, String value) {
    return switch (option) {
      case "time-limit" -> new LimitSettings(nanos(value), memoryBytes, outputBytes);
      case "memory-limit" -> new LimitSettings(nanos, Quantities.bytes(value), outputBytes);
      case "output-limit" -> new LimitSettings(nanos, memoryBytes, output(value));
      default -> throw new IllegalArgumentException("unknown option '" + option + "'");
    };
  }

  /** Returns whether a call gets less memory than it would outside its cluster job. */
  boolean isCutByShare(Budget budget) {
    return MemoryShare.bytes() < lower(memoryBytes, budget.bytes(), FALLBACK_MEMORY);
  }

  CallLimits within(Budget budget) {
    return new CallLimits(
        lower(nanos, budget.nanos(), FALLBACK_NANOS),
        Math.min(MemoryShare.bytes(), lower(memoryBytes, budget.bytes(), FALLBACK_MEMORY)),
        outputBytes);
  }

  private static long lower(long own, long budget, long fallback) {
    long limit = Math.min(own, budget);
    return limit == Long.MAX_VALUE ? fallback : limit;
  }

  private static long nanos(String text) {
    long nanos = Math.round(Quantities.seconds(text) * 1e9);
    if (nanos == 0) {
      throw new IllegalArgumentException("a time limit must be more than 0");
    }
    return nanos;
  }

  private static long output(String text) {
    long bytes = Quantities.bytes(text);
    if (bytes > MAX_OUTPUT) {
      throw new IllegalArgumentException("an output limit can be at most 512MB");
    }
    return bytes;
  }
}
