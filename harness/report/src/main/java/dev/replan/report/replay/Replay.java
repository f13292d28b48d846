package dev.replan.report.replay;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Replayable;
import dev.replan.lab.store.RunStore;
import dev.replan.report.section.Words;
import dev.replan.report.table.Numbers;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A stored episode, simulated again with every event kept. */
public final class Replay {
  private static final int TIME_WIDTH = 9;

  private final long number;
  private final EpisodeKey key;
  private final Setup setup;
  private final EpisodeResult stored;
  private final EpisodeResult result;
  private final List<Frame> frames;

  public Replay(RunStore store, long number, Catalog catalog) {
    Replayable episode = Replayable.restore(store, number, catalog);
    var recorder = new Recorder(episode.setup().world());
    this.number = number;
    this.key = episode.stored().key();
    this.setup = episode.setup();
    this.stored = episode.stored().result();
    this.result = episode.trace(recorder);
    this.frames = recorder.frames();
  }

  /** Warns if episodes that are shown together did not meet the same changes. */
  public static Optional<String> caveat(List<Replay> replays) {
    return replays.stream().map(replay -> replay.setup.seed()).distinct().count() > 1
        ? Optional.of("in this run each agent meets its own interference")
        : Optional.empty();
  }

  public long number() {
    return number;
  }

  /** Returns the number of another agent's episode with the same map, condition and repeat. */
  public long twin(RunStore store, String agent) {
    if (agent.equals(key.agent())) {
      throw new InputException(
          "episode "
              + number
              + " belongs to "
              + Names.quote(agent)
              + "; --versus needs another agent");
    }
    return store
        .numbering()
        .number(key.withAgent(agent))
        .orElseThrow(
            () -> new InputException(Names.unknown("agent", agent, store.manifest().agentNames())));
  }

  /**
   * Says how the replay's end differs from the stored row, as it may after the code has changed.
   */
  public Optional<String> mismatch() {
    if (summary(result).equals(summary(stored)) && result.calls().equals(stored.calls())) {
      return Optional.empty();
    }
    return Optional.of(
        "episode %d is stored as '%s', but replays as '%s'"
                .formatted(number, summary(stored), summary())
            + "; Replan or a plugin has changed since the run, or the agent is not repeatable");
  }

  /** Returns one line on how the episode ended. */
  public String headline() {
    return "Episode " + number + ", " + agent() + ": " + summary() + "\n";
  }

  /** Returns a heading, a line an event, and the headline. */
  public String log() {
    var log = new StringBuilder("Episode " + number + ": " + agent() + " on " + setting() + "\n");
    for (Frame frame : frames) {
      log.append(StringUtils.leftPad(Numbers.fixed(frame.time(), 3), TIME_WIDTH));
      log.append("  ").append(frame.line()).append('\n');
    }
    if (!problem().isEmpty()) {
      log.append("Problem: ").append(problem()).append('\n');
    }
    return log.append(headline()).toString();
  }

  /** Returns how the episode ended, with times as {@code episodes.csv} has them. */
  String summary() {
    return summary(result);
  }

  /** Returns the error, or why the first planner call failed, as it was when the episode ran. */
  String problem() {
    return stored.problem().isEmpty() ? result.problem() : stored.problem();
  }

  String setting() {
    return "%s (%s), delay %s s, impact %s, friendliness %s, seed %d, time-out %s s"
        .formatted(
            key.map(),
            key.className(),
            Quantities.plain(key.condition().delay()),
            Quantities.plain(key.condition().impact()),
            Quantities.plain(key.condition().friendliness()),
            setup.seed(),
            Quantities.plain(setup.timeout()));
  }

  String agent() {
    return key.agent();
  }

  World world() {
    return setup.world();
  }

  List<Frame> frames() {
    return frames;
  }

  private static String summary(EpisodeResult result) {
    List<String> counts = new ArrayList<>(List.of(Words.count(result.actions(), "action")));
    if (result.calls().total() + result.droppedPlans() > 0 || result.deliberation() > 0) {
      counts.add(Words.count(result.calls().total(), "planner call"));
      counts.add(Words.count(result.droppedPlans(), "dropped plan"));
      counts.add(seconds(result.deliberation()) + " s of thinking");
    }
    return "%s at %s s, after %s"
        .formatted(Names.of(result.outcome()), seconds(result.elapsed()), Words.list(counts));
  }

  private static String seconds(double value) {
    return Quantities.plain(Math.round(value * 1e6) / 1e6);
  }
}
