package dev.replan.worlds.episode;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets another thread see that an episode has stalled. Simulated time that moves on is a sign of
 * life, and so is a planner call within its limit.
 */
public final class Pulse {
  /**
   * Ending a program, or a last pause of the collector, may take a call this far past its limit.
   */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private record Call(String planner, long limit) {}

  private final AtomicLong beats = new AtomicLong();
  private volatile @Nullable Call call;

  // The watcher's own.
  private long beatsSeen = -1;
  private @Nullable Call callSeen;
  private long seenAt;

  /**
   * Says why the episode counts as stalled, if it does. One thread asks this again and again.
   *
   * @param now a reading of {@link System#nanoTime()}
   * @param patience for how long an agent's own code may keep simulated time still
   */
  @SuppressWarnings("ReferenceEquality") // Two calls with equal limits are still two calls.
  public Optional<String> stall(long now, Duration patience) {
    Call running = call;
    if (beats.getOpaque() != beatsSeen || running != callSeen) {
      beatsSeen = beats.getOpaque();
      callSeen = running;
      seenAt = now;
    }
    long silence = now - seenAt;
    if (running == null) {
      return silence > patience.toNanos()
          ? Optional.of("the agent let no simulated time pass for " + seconds(patience.toNanos()))
          : Optional.empty();
    }
    return silence - running.limit() > GRACE.toNanos()
        ? Optional.of(
            "the planner %s ignores its limit of %s"
                .formatted(Names.quote(running.planner()), seconds(running.limit())))
        : Optional.empty();
  }

  /**
   * Says, after {@link #stall}, whether a call with no limit on time has outlasted the patience.
   */
  public Optional<String> endlessCall(long now, Duration patience) {
    Call running = callSeen;
    return running != null && !isInTimedCall() && now - seenAt > patience.toNanos()
        ? Optional.of(
            "the planner %s has not answered for %s"
                .formatted(Names.quote(running.planner()), seconds(patience.toNanos())))
        : Optional.empty();
  }

  /** Returns whether {@link #stall} last saw a call that has a limit on time. */
  public boolean isInTimedCall() {
    return callSeen != null && callSeen.limit() != Long.MAX_VALUE;
  }

  /** Runs work that has a limit of its own in nanoseconds, in place of the watcher's patience. */
  public <T> T within(String planner, long limit, Supplier<T> work) {
    call = new Call(planner, limit);
    try {
      return work.get();
    } finally {
      call = null;
      beat();
    }
  }

  /** Gives a sign of life. Only the thread that is watched may call this. */
  public void beat() {
    beats.setOpaque(beats.getPlain() + 1);
  }

  private static String seconds(long nanos) {
    return Quantities.plain(nanos / 1e9) + " s";
  }
}
