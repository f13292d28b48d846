package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs episodes. An exception in the agent ends one as {@link Outcome#ERROR}. If the thread is
 * interrupted, a {@link CancellationException} comes out instead of a result.
 */
public final class Episodes {
  /** How the problem of an episode begins whose world threw before the first moment. */
  public static final String NO_START = "the world could not start: ";

  private Episodes() {}

  public static EpisodeResult run(Setup setup, Worker worker) {
    return live(setup, worker, null);
  }

  /** Runs an episode afresh and reports each event. */
  public static EpisodeResult trace(Setup setup, Consumer<Event> trace) {
    try (Worker worker = new Worker()) {
      return live(setup, worker, trace);
    }
  }

  /**
   * Runs an episode again from its {@link EpisodeResult#recording()}, with no planner, and reports
   * each event. If the agent's decisions are on record, the setup's agent is not run either.
   */
  public static EpisodeResult replay(Setup setup, EpisodeResult stored, Consumer<Event> trace) {
    Recording recording = stored.recording();
    RunningEpisode episode =
        new RunningEpisode(setup, new RecordedThinker(recording.calls()), new Pulse(), trace);
    return recording.decisions().isEmpty() ? play(setup, episode) : playBack(stored, episode);
  }

  private static EpisodeResult live(Setup setup, Worker worker, @Nullable Consumer<Event> trace) {
    worker.beginEpisode();
    Thinker thinker = new LiveThinker(setup.player(), setup.world(), worker);
    RunningEpisode episode;
    try {
      episode = new RunningEpisode(setup, thinker, worker.pulse(), trace);
    } catch (Exception | Error e) {
      var noCalls = new EpisodeResult.CallCounts(0, 0, 0, 0);
      String problem = NO_START + describe(e);
      return new EpisodeResult(
          Outcome.ERROR, 0, 0, 0, 0, noCalls, Map.of(), problem, Recording.NONE);
    }
    return play(setup, episode);
  }

  private static EpisodeResult play(Setup setup, RunningEpisode episode) {
    try {
      if (setup.player().agent() instanceof Oracle oracle) {
        oracle.run(episode, setup.interference());
      } else {
        setup.player().agent().run(episode);
      }
      episode.waitUntil(Double.POSITIVE_INFINITY);
      return episode.finish(null);
    } catch (Exception | Error e) {
      return episode.finish(describe(e));
    }
  }

  /** Puts a fault into words, or throws it on if it is not the episode's own. */
  private static String describe(Throwable fault) {
    // The heap is shared, so a full one may be any episode's doing.
    if (fault instanceof OutOfMemoryError full) {
      throw full;
    }
    if (fault.getCause() instanceof OutOfMemoryError wrapped) {
      throw wrapped;
    }
    Clock.stopIfInterrupted();
    StackTraceElement[] stack = fault.getStackTrace();
    return stack.length == 0 ? fault.toString() : fault + " at " + stack[0];
  }

  /** A world is a function of its seed and of when which action starts, so that is all it needs. */
  private static EpisodeResult playBack(EpisodeResult stored, RunningEpisode episode) {
    List<Action> actions = episode.world().task().actions();
    for (Recording.Decision decision : stored.recording().decisions()) {
      episode.waitUntil(decision.time());
      List<Action> about = decision.actions().stream().map(actions::get).toList();
      if (decision.kind() == Event.Kind.ACTION_STARTED) {
        if (!episode.isOver()) {
          episode.carryOut(about.get(0), decision.text());
        }
      } else if (decision.kind() != Event.Kind.END) {
        episode.tell(decision.kind(), decision.text(), about);
      }
    }
    boolean failed = stored.outcome() == Outcome.ERROR;
    if (!failed) {
      episode.waitUntil(Double.POSITIVE_INFINITY);
    }
    EpisodeResult world = episode.finish(failed ? stored.problem() : null);
    return new EpisodeResult(
        world.outcome(),
        world.elapsed(),
        stored.deliberation(),
        world.actions(),
        stored.droppedPlans(),
        stored.calls(),
        world.measures(),
        stored.problem(),
        stored.recording());
  }
}
