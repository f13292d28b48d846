package dev.replan.lab.catalog;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import dev.replan.worlds.Agent;
import dev.replan.worlds.WorldKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Everything that an experiment file can name.
 *
 * @param definitions agents that are written as in an experiment file, by name
 */
public record Catalog(
    PlannerCatalog planners,
    Map<String, Agent> agents,
    Map<String, Setting> definitions,
    List<WorldKind> worldKinds) {

  public static Catalog load(Plugins plugins, PlannerCatalog planners) {
    Map<String, Agent> agents = new TreeMap<>();
    List<WorldKind> kinds = plugins.all(WorldKind.class);
    List<Agent> found = new ArrayList<>(plugins.all(Agent.class));
    List<Agent> listed = kinds.stream().flatMap(kind -> kind.agents().stream()).toList();
    // A plugin's classes are searched for agents, so one that a world lists may be found as well.
    for (Agent own : listed) {
      found.removeIf(same -> same.getClass() == own.getClass() && same.name().equals(own.name()));
    }
    found.addAll(listed);
    for (Agent agent : found) {
      if (agents.put(agent.name(), agent) != null) {
        throw new InputException("two agents are named " + Names.quote(agent.name()));
      }
    }
    String text = TextFiles.resource(Catalog.class, "agents.yaml");
    Setting definitions = YamlFiles.parse(text, "built-in agents", Path.of(""));
    return new Catalog(planners, agents, definitions.entries(), kinds);
  }

  public static Catalog builtIn() {
    return load(Plugins.builtIn(), PlannerCatalog.load(Plugins.builtIn()));
  }

  /** Returns a catalog with the entries of a {@code planners:} mapping added. */
  public Catalog withPlanners(Setting entries) {
    return new Catalog(planners.with(entries), agents, definitions, worldKinds);
  }

  /** Returns the text of each preset experiment, by name. */
  public Map<String, String> presets() {
    Map<String, String> presets = new TreeMap<>();
    worldKinds.forEach(kind -> presets.putAll(kind.presets()));
    return presets;
  }

  public String preset(String name) {
    String text = presets().get(name);
    if (text == null) {
      throw new InputException(Names.unknown("preset", name, presets().keySet()));
    }
    return text;
  }
}
