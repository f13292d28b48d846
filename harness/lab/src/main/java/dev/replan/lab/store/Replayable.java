package dev.replan.lab.store;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.Levels;
import dev.replan.lab.store.Manifest.AgentEntry;
import dev.replan.lab.store.Manifest.ClassEntry;
import dev.replan.lab.store.Manifest.MapEntry;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A stored episode made ready to run again. It needs its kind of world, and its agent unless that
 * one's decisions are on record.
 */
public record Replayable(StoredEpisode stored, Setup setup, Catalog catalog) {

  public static Replayable restore(RunStore store, long number, Catalog catalog) {
    StoredEpisode stored = store.episode(number);
    if (stored.result().problem().startsWith(Episodes.NO_START)) {
      throw new InputException(
          store.folder().toString(),
          "episode " + number + " has nothing to show, because " + stored.result().problem());
    }
    EpisodeKey key = stored.key();
    ClassEntry mapClass = store.manifest().mapClass(key.className()).orElseThrow();
    MapEntry map =
        mapClass.maps().stream().filter(m -> m.name().equals(key.map())).findFirst().orElseThrow();
    AgentEntry agent = store.manifest().agent(key.agent()).orElseThrow();
    try {
      World world = world(map, catalog);
      Player player =
          stored.recording().unpack().decisions().isEmpty()
              ? player(agent, catalog)
              : Player.of(new AbsentAgent(agent.name()));
      return new Replayable(
          stored,
          new Setup(
              world,
              Levels.seenBy(world, key.condition()),
              player,
              stored.seed(),
              mapClass.timeout()),
          catalog);
    } catch (InputException e) {
      throw new InputException(
          store.folder().toString(),
          "episode "
              + number
              + " needs a part that is missing here (a plugin's jar is given with"
              + " --plugin): "
              + e.getMessage());
    }
  }

  /** Runs the episode again and reports each event. No outside planner is called. */
  public EpisodeResult trace(Consumer<Event> events) {
    return setup.player().isRepeatable()
        ? Episodes.trace(setup, events)
        : Episodes.replay(setup, stored.unpack(), events);
  }

  /** Names the code that ran the stored row, if a replay runs other code. */
  public Optional<String> otherCode() {
    CodeVersion then = stored.code();
    String agent =
        setup.player().isRepeatable() ? CodeFingerprint.of(setup.player(), catalog) : then.agent();
    return then.difference(
            new CodeVersion(
                CodeFingerprint.replan(),
                agent,
                CodeFingerprint.of(setup.world(), catalog),
                then.program()))
        .map(other -> "it was run by " + other);
  }

  private static World world(MapEntry map, Catalog catalog) {
    List<String> known = catalog.worldKinds().stream().map(WorldKind::name).toList();
    if (!known.contains(map.kind())) {
      throw new InputException(Names.unknown("kind of world", map.kind(), known));
    }
    return catalog
        .worldKinds()
        .get(known.indexOf(map.kind()))
        .restore(map.name(), map.definition());
  }

  private static Player player(AgentEntry agent, Catalog catalog) {
    Setting definition = StoredYaml.parse(agent.definition());
    if (agent.repeatable()) {
      Catalog extended = catalog.withPlanners(StoredYaml.parse(agent.planners()));
      return new AgentReader(extended).read(definition).player();
    }
    Map<String, Setting> keys = new LinkedHashMap<>(definition.entries());
    keys.remove("options");
    PlannerCatalog planners =
        definition
            .find("planner")
            .map(name -> catalog.planners().with(new AbsentPlanner(name.text())))
            .orElse(catalog.planners());
    Catalog recorded =
        new Catalog(planners, catalog.agents(), catalog.definitions(), catalog.worldKinds());
    return new AgentReader(recorded).read(Setting.of(keys)).player();
  }

  /** Holds the place of an agent whose decisions are on record. */
  private record AbsentAgent(String name) implements Agent {
    @Override
    public boolean isRepeatable() {
      return false;
    }

    @Override
    public void run(Episode episode) {
      throw new IllegalStateException("a replay does not run " + name);
    }
  }

  /** Holds the place of a planner whose answers are on record. */
  private record AbsentPlanner(String name) implements Planner {
    @Override
    public Solver prepare(Task task) {
      throw new IllegalStateException("a replay does not call " + name);
    }
  }
}
