package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.config.MemoryShare;
import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.pddl.solve.Result;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.Planner.Option;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A definition's own limits. The lower of these and the caller's budget holds.
 *
 * @param startNanos for a program that stays alive, the time until its first answer
 */
record LimitSettings(long nanos, long memoryBytes, long outputBytes, long startNanos) {
  private static final LimitSettings DEFAULT =
      new LimitSettings(Long.MAX_VALUE, Long.MAX_VALUE, 32L << 20, TimeUnit.MINUTES.toNanos(5));

  static final List<String> KEYS =
      List.of("time-limit", "memory-limit", "output-limit", "start-limit");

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

  /** Takes the limits among a definition's keys. */
  static LimitSettings read(Map<String, Setting> keys) {
    LimitSettings limits = DEFAULT;
    for (String key : KEYS) {
      LimitSettings before = limits;
      Setting value = keys.get(key);
      limits = value == null ? before : value.parse(text -> before.with(key, text));
    }
    return limits;
  }

  /** Returns these settings with one of {@link #KEYS} changed. */
  LimitSettings with(String option, String value) {
    return switch (option) {
      case "time-limit" -> new LimitSettings(nanos(value), memoryBytes, outputBytes, startNanos);
      case "memory-limit" ->
          new LimitSettings(nanos, Quantities.bytes(value), outputBytes, startNanos);
      case "output-limit" -> new LimitSettings(nanos, memoryBytes, output(value), startNanos);
      case "start-limit" -> new LimitSettings(nanos, memoryBytes, outputBytes, nanos(value));
      default -> throw new IllegalArgumentException("unknown option '" + option + "'");
    };
  }

  /** Turns running out of memory into a failure if a call got less than outside its cluster job. */
  Result blamingTheShare(Result result, Budget budget) {
    boolean ranOut = result instanceof Result.GaveUp stop && stop.limit() == Answer.Limit.MEMORY;
    if (!ranOut || MemoryShare.bytes() >= lower(memoryBytes, budget.bytes(), FALLBACK_MEMORY)) {
      return result;
    }
    // With its own limit the program might have found a plan, so this is no result.
    return new Result.Failed(
        "the program needs more than its share of the job's memory, %s MB; submit with more --mem or fewer --jobs, and --retry-errors"
            .formatted(MemoryShare.bytes() >> 20),
        Effort.NONE);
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
