package dev.replan.worlds.episode;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs episodes. An exception in the agent ends one as {@link Outcome#ERROR}. If the thread is
 * interrupted, a {@link CancellationException} comes out instead of a result.
 */
public final class Episodes {
  private Episodes() {}

  public static Result run(Setup setup, Solvers solvers) {
    return play(setup, live(setup, solvers), null);
  }

  /** Runs an episode afresh and reports each event. */
  public static Result trace(Setup setup, Consumer<Event> trace) {
    try (Solvers solvers = new Solvers()) {
      return play(setup, live(setup, solvers), trace);
    }
  }

  /**
   * Runs an episode again from {@link Result#recorded()}, with no planner, and reports each event.
   */
  public static Result replay(Setup setup, List<RecordedCall> calls, Consumer<Event> trace) {
    return play(setup, new RecordedThinker(calls), trace);
  }

  private static @Nullable Thinker live(Setup setup, Solvers solvers) {
    solvers.beginEpisode();
    Mind mind = setup.player().mind();
    return mind == null ? null : new LiveThinker(mind, setup.world(), solvers);
  }

  private static Result play(
      Setup setup, @Nullable Thinker thinker, @Nullable Consumer<Event> trace) {
    RunningEpisode episode = new RunningEpisode(setup, thinker, trace);
    try {
      setup.player().agent().run(episode);
      episode.waitUntil(Double.POSITIVE_INFINITY);
      return episode.finish(null);
    } catch (OutOfMemoryError e) {
      // The heap is shared, so this may be any episode's doing.
      throw e;
    } catch (Exception | Error e) {
      Clock.stopIfInterrupted();
      StackTraceElement[] stack = e.getStackTrace();
      return episode.finish(stack.length == 0 ? e.toString() : e + " at " + stack[0]);
    }
  }
}
