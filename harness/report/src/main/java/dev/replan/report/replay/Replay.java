package dev.replan.report.replay;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Replayable;
import dev.replan.lab.store.RunStore;
import dev.replan.report.table.Numbers;
import dev.replan.worlds.Factor;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Setup;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.apache.commons.lang3.StringUtils;

/** A stored episode that can be simulated again, to print its events or to put them on a page. */
public final class Replay {
  private static final int TIME_WIDTH = 9;

  private final long number;
  private final Replayable episode;
  private final SceneData scene;
  private final String label;

  public Replay(RunStore store, long number, Catalog catalog) {
    this(number, Replayable.restore(store, number, catalog), "");
  }

  private Replay(long number, Replayable episode, String run) {
    this.number = number;
    this.episode = episode;
    this.scene = new SceneData(episode.setup().world());
    this.label = episode.stored().key().agent() + (run.isEmpty() ? "" : " (" + run + ")");
  }

  /** Returns this replay with its run named after the agent, to tell it from another run's. */
  public Replay ofRun(String run) {
    return new Replay(number, episode, run);
  }

  public long number() {
    return number;
  }

  public String agent() {
    return key().agent();
  }

  /** Returns the number that a run gives an agent's episode with this map, condition and repeat. */
  public long twin(RunStore store, String agent) {
    if (store.manifest().agent(agent).isEmpty()) {
      throw new InputException(
          store.folder().toString(), Names.unknown("agent", agent, store.manifest().agentNames()));
    }
    EpisodeKey wanted = key().withAgent(agent);
    return store
        .numbering()
        .number(wanted)
        .orElseThrow(
            () ->
                new InputException(
                    store.folder().toString(), "there is no episode with " + wanted.describe()));
  }

  /** Warns of what sets episodes that are shown together apart, besides their agents. */
  public static List<String> caveats(List<Replay> replays) {
    List<String> caveats = new ArrayList<>();
    if (differ(replays, setup -> setup.world().identity())) {
      caveats.add("the two maps have one name, but are not the same");
    } else if (differ(replays, setup -> setup.world().definition())) {
      caveats.add("the two worlds have different rules");
    }
    if (differ(replays, Setup::seed)) {
      caveats.add("the seeds differ, so each agent meets its own interference");
    }
    if (differ(replays, Setup::timeout)) {
      caveats.add("the time-outs differ");
    }
    return caveats;
  }

  /** Prints a heading and a line an event as the episode runs, and then how it ended. */
  public Epilogue print(PrintWriter out) {
    var lines = new LogLines(scene.facts(), scene.signals());
    out.print("Episode " + number + ": " + label + " on " + setting() + "\n");
    Epilogue end =
        play(
            (moment, stepsDone) -> {
              // The world's reason for a loss is told with the rest of it, below.
              if (moment.event().kind() != Event.Kind.LOSS_EXPLAINED) {
                String time =
                    StringUtils.leftPad(Numbers.fixed(moment.event().time(), 3), TIME_WIDTH);
                out.print(time + "  " + lines.line(moment) + "\n");
              }
            });
    if (!end.problem().isEmpty()) {
      out.print("Problem: " + end.problem() + "\n");
    }
    out.print(headline(end));
    return end;
  }

  /** Returns a line on how the episode ended, and one each for the measures and for a loss. */
  public String headline(Epilogue end) {
    return "Episode %d, %s: %s\n".formatted(number, label, end.summary())
        + (end.measures().isEmpty()
            ? ""
            : "  Measures: " + String.join(", ", end.measures()) + "\n")
        + (end.whyLost().isEmpty() ? "" : "  " + end.whyLost().replaceAll("\\p{Cc}+", " ") + "\n");
  }

  /** Simulates the episode, and hands on each event with the steps of the plan that are done. */
  Epilogue play(ObjIntConsumer<Moment> viewer) {
    var differ = new Differ(scene.signals());
    var storyline = new Storyline(world().task());
    EpisodeResult result =
        episode.trace(
            event -> {
              storyline.follow(event);
              viewer.accept(differ.next(event), storyline.stepsDone());
            });
    return Epilogue.of(this, result, storyline.whyLost(result));
  }

  /** Says why a replay may end otherwise than its stored row. */
  String whyDifferent() {
    return episode
        .otherCode()
        .map(other -> other + ", so a rule of the world or the agent has changed since")
        .orElse(
            "the code is the same, so the agent or the world draws on something besides its seed");
  }

  String setting() {
    List<String> parts = new ArrayList<>(List.of(key().map() + " (" + key().className() + ")"));
    for (Factor factor : world().factors()) {
      Double level = key().condition().levels().get(factor.name());
      if (level != null && Double.isFinite(level)) {
        parts.add((factor.name() + " " + Quantities.plain(level) + " " + factor.unit()).strip());
      }
    }
    parts.add("seed " + episode.setup().seed());
    parts.add("time-out " + Quantities.plain(episode.setup().timeout()) + " s");
    return String.join(", ", parts);
  }

  String label() {
    return label;
  }

  World world() {
    return episode.setup().world();
  }

  SceneData scene() {
    return scene;
  }

  EpisodeResult stored() {
    return episode.stored().result();
  }

  private EpisodeKey key() {
    return episode.stored().key();
  }

  private static boolean differ(List<Replay> replays, Function<Setup, Object> part) {
    return replays.stream().map(replay -> part.apply(replay.episode.setup())).distinct().count()
        > 1;
  }
}
