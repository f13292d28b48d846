package dev.replan.lab.store;

import dev.replan.config.OutsidePlanner;
import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** An experiment as plain data, which can be read without its files, plugins or programs. */
public record Manifest(
    String name,
    long seed,
    boolean sharedInterference,
    int repeats,
    List<AgentEntry> agents,
    List<ClassEntry> classes,
    List<Interference> conditions) {

  /**
   * An agent. The definition, planners and checksums are YAML.
   *
   * @param planners the entries under {@code planners:} that it rests on
   * @param command what its planner runs, or empty if that is part of Replan
   * @param checksums of the files that the command runs, by name
   * @param repeatable whether a replay needs no recorded calls
   */
  public record AgentEntry(
      String name,
      String definition,
      String planners,
      String command,
      String checksums,
      boolean repeatable) {}

  /**
   * A class of maps.
   *
   * @param auto whether the time-out was measured
   */
  public record ClassEntry(String name, double timeout, boolean auto, List<MapEntry> maps) {
    /** Returns, for example, "9 maps, timeout 61.5s (auto)". */
    public String describe() {
      return maps.size()
          + (maps.size() == 1 ? " map" : " maps")
          + ", timeout "
          + Quantities.plain(timeout)
          + (auto ? "s (auto)" : "s");
    }

    ClassEntry withMaps(List<MapEntry> others) {
      return new ClassEntry(name, timeout, auto, others);
    }
  }

  /** A map or problem, as {@link World#definition()} gives it. */
  public record MapEntry(String name, String kind, String definition) {}

  /**
   * Describes an experiment whose time-outs are all settled.
   *
   * @param auto the classes whose time-outs were measured
   */
  public static Manifest of(Experiment experiment, Set<String> auto) {
    return new Manifest(
        experiment.name(),
        experiment.seed(),
        experiment.sharedInterference(),
        experiment.repeats(),
        experiment.agents().stream().map(agent -> entry(agent, experiment.planners())).toList(),
        experiment.classes().stream().map(c -> entry(c, auto.contains(c.name()))).toList(),
        experiment.conditions());
  }

  public List<String> agentNames() {
    return agents.stream().map(AgentEntry::name).toList();
  }

  public List<String> classNames() {
    return classes.stream().map(ClassEntry::name).toList();
  }

  public Optional<AgentEntry> agent(String agentName) {
    return agents.stream().filter(agent -> agent.name().equals(agentName)).findFirst();
  }

  public Optional<ClassEntry> mapClass(String className) {
    return classes.stream().filter(entry -> entry.name().equals(className)).findFirst();
  }

  public long episodeCount() {
    long maps = classes.stream().mapToLong(entry -> entry.maps().size()).sum();
    return agents.size() * maps * conditions.size() * repeats;
  }

  /** Returns this experiment with whatever else another lists added at the end of each list. */
  public Manifest union(Manifest other) {
    List<ClassEntry> joined = new ArrayList<>();
    for (ClassEntry entry : join(classes, other.classes, ClassEntry::name)) {
      List<MapEntry> more = other.mapClass(entry.name()).map(ClassEntry::maps).orElse(List.of());
      joined.add(entry.withMaps(join(entry.maps(), more, MapEntry::name)));
    }
    return new Manifest(
        name,
        seed,
        sharedInterference,
        Math.max(repeats, other.repeats),
        join(agents, other.agents, AgentEntry::name),
        List.copyOf(joined),
        join(conditions, other.conditions, condition -> condition));
  }

  private static <T> List<T> join(List<T> first, List<T> second, Function<T, Object> identity) {
    Map<Object, T> joined = new LinkedHashMap<>();
    Stream.concat(first.stream(), second.stream())
        .forEach(part -> joined.putIfAbsent(identity.apply(part), part));
    return List.copyOf(joined.values());
  }

  private static ClassEntry entry(WorldClass worlds, boolean auto) {
    List<MapEntry> maps =
        worlds.worlds().stream()
            .map(world -> new MapEntry(world.name(), world.kind(), world.definition()))
            .toList();
    return new ClassEntry(worlds.name(), worlds.timeout().orElseThrow(), auto, maps);
  }

  private static AgentEntry entry(AgentSpec agent, String planners) {
    Map<String, String> checksums = new TreeMap<>();
    agent
        .outsidePlanner()
        .map(OutsidePlanner::checksums)
        .ifPresent(sums -> sums.forEach((file, sum) -> checksums.put(file, YamlFiles.scalar(sum))));
    return new AgentEntry(
        agent.name(),
        agent.definition(),
        plannersOf(agent, planners),
        agent.outsidePlanner().map(OutsidePlanner::command).orElse(""),
        YamlFiles.flow(checksums),
        agent.player().isRepeatable());
  }

  /** Follows {@code planner:} keys from the agent, as one entry can be a variant of another. */
  private static String plannersOf(AgentSpec agent, String planners) {
    Map<String, Setting> all =
        planners.isEmpty() ? Map.of() : YamlFiles.fromOptions(planners).entries();
    Set<String> needed = new HashSet<>();
    Setting user = YamlFiles.fromOptions(agent.definition());
    while (user != null) {
      user = user.find("planner").map(Setting::text).filter(needed::add).map(all::get).orElse(null);
    }
    Map<String, String> entries = new LinkedHashMap<>();
    all.forEach((planner, entry) -> entries.put(planner, YamlFiles.flow(entry)));
    entries.keySet().retainAll(needed);
    return YamlFiles.flow(entries);
  }
}
