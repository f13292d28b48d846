package dev.replan.lab.store;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.store.Manifest.AgentEntry;
import dev.replan.lab.store.Manifest.ClassEntry;
import dev.replan.lab.store.Manifest.MapEntry;
import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Recording;
import dev.replan.worlds.episode.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A stored episode made ready to run again. It needs its agent and its kind of world, no more. */
public record Replayable(StoredEpisode stored, Setup setup) {

  public static Replayable restore(RunStore store, long number, Catalog catalog) {
    StoredEpisode stored = store.episode(number);
    EpisodeKey key = stored.key();
    ClassEntry mapClass = store.manifest().mapClass(key.className()).orElseThrow();
    MapEntry map =
        mapClass.maps().stream().filter(m -> m.name().equals(key.map())).findFirst().orElseThrow();
    AgentEntry agent = store.manifest().agent(key.agent()).orElseThrow();
    try {
      World world = world(map, catalog);
      Player player = player(agent, catalog);
      return new Replayable(
          stored, new Setup(world, key.condition(), player, stored.seed(), mapClass.timeout()));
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
        : Episodes.replay(
            setup, stored.result().with(new Recording(stored.calls().unpack(), List.of())), events);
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
    Setting definition = YamlFiles.fromOptions(agent.definition());
    if (agent.repeatable()) {
      Catalog extended = catalog.withPlanners(YamlFiles.fromOptions(agent.planners()));
      return new AgentReader(extended).read(definition).player();
    }
    Map<String, String> keys = new LinkedHashMap<>();
    definition.entries().forEach((name, value) -> keys.put(name, YamlFiles.flow(value)));
    keys.remove("options");
    PlannerCatalog planners = catalog.planners().with(new Absent(definition.get("planner").text()));
    Catalog recorded =
        new Catalog(planners, catalog.agents(), catalog.definitions(), catalog.worldKinds());
    return new AgentReader(recorded).read(YamlFiles.fromOptions(YamlFiles.flow(keys))).player();
  }

  /** Holds the place of a planner whose answers are on record. */
  private record Absent(String name) implements Planner {
    @Override
    public Solver prepare(Task task) {
      throw new IllegalStateException("a replay does not call " + name);
    }
  }
}
