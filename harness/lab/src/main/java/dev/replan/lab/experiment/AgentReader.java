package dev.replan.lab.experiment;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.lab.catalog.Catalog;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Reflex;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.Player;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads {@code agents:}. An entry is the name of an agent or of a planner, or a definition. */
public final class AgentReader {
  private static final List<String> COMMON_KEYS =
      List.of("name", "agent", "rules-every", "deliberation", Sweep.KEY);

  /** The agent that runs a {@code command}. */
  private static final String PROGRAM = "program";

  private final Catalog catalog;

  public AgentReader(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Reads agents that a command line names. */
  public List<AgentSpec> readNames(List<String> names, List<WorldClass> classes) {
    return readAll(Setting.of(names), classes);
  }

  /** Reads a list of agents, all of which must be able to act in the given worlds. */
  public List<AgentSpec> readAll(Setting list, List<WorldClass> classes) {
    List<AgentSpec> agents = new ArrayList<>();
    for (Setting entry : Entries.atLeastOne(list, list.items())) {
      for (AgentSpec agent : AgentSweep.expand(this, catalog, entry)) {
        if (agents.stream().anyMatch(other -> other.name().equals(agent.name()))) {
          throw entry.error(
              "two agents are named " + Names.quote(agent.name()) + "; give one another name");
        }
        for (WorldClass worlds : classes) {
          for (World world : worlds.worlds()) {
            if (!agent.player().agent().supports(world)) {
              throw entry.error(
                  Names.quote(agent.name())
                      + " cannot act in the "
                      + world.kind()
                      + " world "
                      + Names.quote(world.name())
                      + ". Besides planners, these can: "
                      + agentsFor(world));
            }
          }
        }
        agents.add(agent);
      }
    }
    return List.copyOf(agents);
  }

  private String agentsFor(World world) {
    return catalog.agents().values().stream()
        .filter(agent -> agent.supports(world) && !agent.name().equals(PROGRAM))
        .map(Agent::name)
        .collect(Collectors.joining(", "));
  }

  public AgentSpec read(Setting entry) {
    if (entry.isMapping()) {
      return define(entry, Optional.empty());
    }
    String name = entry.text().strip();
    Setting known = catalog.definitions().get(name);
    if (known != null) {
      return define(known, Optional.of(name));
    }
    boolean isAgent = catalog.agents().containsKey(name);
    if (!isAgent && catalog.planners().find(name).isEmpty()) {
      Set<String> names = new TreeSet<>(catalog.agents().keySet());
      names.addAll(catalog.definitions().keySet());
      names.addAll(catalog.planners().all().keySet());
      throw entry.error(Names.unknown("agent", name, names));
    }
    if (name.equals(PROGRAM) && isAgent) {
      throw entry.error("say which program, as in {name: mine, command: [python3, mine.py]}");
    }
    return define(Setting.of(Map.of(isAgent ? "agent" : "planner", name)), Optional.of(name));
  }

  private AgentSpec define(Setting entry, Optional<String> givenName) {
    Optional<Setting> named = entry.find("name");
    if (named.isPresent() && entry.entries().size() == 1) {
      entry.allowOnly(keys(kindOf(entry)));
      return read(named.get());
    }
    Agent kind = kindOf(entry);
    entry.allowOnly(keys(kind));
    String name =
        givenName
            .or(
                () ->
                    named
                        .or(() -> entry.find("agent"))
                        .or(() -> entry.find("planner"))
                        .map(Entries::name))
            .orElseThrow(
                () ->
                    entry.error(
                        entry.find("command").isPresent()
                            ? "a program needs a 'name'"
                            : "a definition needs an 'agent' or a 'planner'"));
    Map<String, Boolean> reflexes = new LinkedHashMap<>();
    for (Reflex reflex : reflexes()) {
      reflexes.put(
          reflex.name(),
          entry.find(reflex.name()).map(Setting::flag).orElse(kind.reflexes().includes(reflex)));
    }
    int every = entry.find("rules-every").map(n -> (int) n.whole(1, 1_000_000)).orElse(1);

    Map<String, Object> resolved = new LinkedHashMap<>();
    resolved.put("name", name);
    resolved.put("agent", kind.name());
    resolved.putAll(reflexes);
    resolved.put("rules-every", every);
    Agent agent = kind.configure(entry);
    ThinkingReader thinking = new ThinkingReader(catalog.planners(), resolved);
    BoundedPlanner planner =
        kind.planner().map(fallback -> thinking.planner(entry, fallback)).orElse(null);
    Deliberation deliberation = thinking.deliberation(entry, agent, planner);
    for (String key : kind.options()) {
      entry.find(key).ifPresent(value -> resolved.put(key, value));
    }
    return new AgentSpec(
        name,
        new Player(agent, reflexes, every, deliberation, planner),
        YamlText.line(resolved),
        Map.of(),
        new AgentSweep(this, entry));
  }

  /**
   * Takes the agent key; failing that, a command's agent, the planning agent, or a name that is an
   * agent's.
   */
  private Agent kindOf(Setting entry) {
    Map<String, Agent> agents = catalog.agents();
    Optional<Setting> given = entry.find("agent");
    if (given.isPresent()) {
      String name = given.get().text().strip();
      return Optional.ofNullable(agents.get(name))
          .orElseThrow(() -> given.get().error(Names.unknown("agent", name, agents.keySet())));
    }
    if (entry.find("command").isPresent() && agents.containsKey(PROGRAM)) {
      return agents.get(PROGRAM);
    }
    return entry
        .find("name")
        .map(name -> agents.get(name.text().strip()))
        .filter(agent -> agent.planner().isPresent() || entry.find("planner").isEmpty())
        .or(() -> Optional.ofNullable(agents.get(PlanningAgent.NAME)))
        .orElseThrow();
  }

  private List<Reflex> reflexes() {
    return catalog.worldKinds().stream()
        .flatMap(kind -> kind.knownReflexes().stream())
        .distinct()
        .toList();
  }

  private List<String> keys(Agent kind) {
    List<String> keys = new ArrayList<>(COMMON_KEYS);
    reflexes().forEach(reflex -> keys.add(reflex.name()));
    if (kind.planner().isPresent()) {
      keys.addAll(ThinkingReader.KEYS);
    }
    keys.addAll(kind.options());
    return keys;
  }
}
