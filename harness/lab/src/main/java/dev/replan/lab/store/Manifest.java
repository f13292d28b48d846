package dev.replan.lab.store;

import dev.replan.config.Checksums;
import dev.replan.config.OutsideCode;
import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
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
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An experiment as plain data, which can be read without its files, plugins or programs.
 *
 * @param factors those that the conditions set, in the order of the columns
 * @param measures those of all worlds, in the order of the columns
 */
public record Manifest(
    String name,
    long seed,
    boolean sharedInterference,
    int repeats,
    List<AgentEntry> agents,
    List<ClassEntry> classes,
    List<Interference> conditions,
    List<Factor> factors,
    List<Measure> measures) {
  private static final int PROGRAM_DIGITS = 12;

  /**
   * An agent. The definition, planners and checksums are YAML.
   *
   * @param planners the entries under {@code planners:} that it rests on
   * @param command what it or its planner runs, or empty if that is part of Replan
   * @param checksums of the files that the command runs, by name
   * @param repeatable whether a replay needs no recorded calls
   * @param swept the value of each key that a sweep set
   */
  public record AgentEntry(
      String name,
      String definition,
      String planners,
      String command,
      String checksums,
      boolean repeatable,
      Map<String, String> swept) {

    /** A key among the checksums from format 1, which left out the modules beside a script. */
    static final String UNLISTED_FILES = "other files";

    private AgentEntry withProgramOf(AgentEntry other) {
      return new AgentEntry(
          name, definition, planners, other.command, other.checksums, repeatable, swept);
    }

    /** Tells whether the agent pays for its thinking by the wall clock. */
    public boolean isMeasured() {
      return "measured".equals(StoredYaml.leaves(definition).get("deliberation.model"));
    }

    /** Returns {@link CodeVersion#program()} for this agent. */
    public String program() {
      String leaves =
          new TreeMap<>(StoredYaml.leaves(planners))
              + " "
              + new TreeMap<>(StoredYaml.leaves(checksums));
      return repeatable ? "" : Checksums.of(leaves).substring(0, PROGRAM_DIGITS);
    }
  }

  /**
   * A class of maps.
   *
   * @param auto whether the time-out was measured
   * @param swept the value of each key that a sweep set
   */
  public record ClassEntry(
      String name, double timeout, boolean auto, List<MapEntry> maps, Map<String, String> swept) {
    /** Returns, for example, "9 maps, timeout 61.5s (auto)". */
    public String describe() {
      return maps.size()
          + (maps.size() == 1 ? " map" : " maps")
          + ", timeout "
          + Quantities.plain(timeout)
          + (auto ? "s (auto)" : "s");
    }

    ClassEntry withMaps(List<MapEntry> others) {
      return new ClassEntry(name, timeout, auto, others, swept);
    }
  }

  /** A map or problem, as {@link World#definition()} gives it. */
  public record MapEntry(String name, String kind, String definition) {
    /** Returns a fingerprint of the world. The letter keeps a spreadsheet from reading a number. */
    public String rules() {
      return "r" + Checksums.of(definition).substring(0, 10);
    }
  }

  /**
   * Describes an experiment whose time-outs are all settled.
   *
   * @param auto the classes whose time-outs were measured
   */
  public static Manifest of(Experiment experiment, Set<String> auto) {
    EnvironmentValues secrets = EnvironmentValues.of(experiment);
    return new Manifest(
        experiment.name(),
        experiment.seed(),
        experiment.sharedInterference(),
        experiment.repeats(),
        experiment.agents().stream()
            .map(agent -> entry(agent, experiment.planners(), secrets))
            .toList(),
        experiment.classes().stream().map(c -> entry(c, auto.contains(c.name()))).toList(),
        experiment.conditions(),
        experiment.factors(),
        experiment.measures());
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

  /** Returns this experiment with some agents' commands and checksums as an older one has them. */
  public Manifest withProgramsOf(Manifest older, Set<String> names) {
    List<AgentEntry> entries =
        agents.stream()
            .map(
                now ->
                    older
                        .agent(now.name())
                        .filter(then -> names.contains(then.name()))
                        .map(now::withProgramOf)
                        .orElse(now))
            .toList();
    return new Manifest(
        name, seed, sharedInterference, repeats, entries, classes, conditions, factors, measures);
  }

  /** Keeps the agents and maps that pass a test, and the classes that have such a map. */
  Manifest only(Predicate<String> agent, Predicate<Numbering.Site> site) {
    List<ClassEntry> kept =
        classes.stream()
            .map(
                c ->
                    c.withMaps(
                        c.maps().stream()
                            .filter(map -> site.test(new Numbering.Site(c.name(), map.name())))
                            .toList()))
            .filter(c -> !c.maps().isEmpty())
            .toList();
    return new Manifest(
        name,
        seed,
        sharedInterference,
        repeats,
        agents.stream().filter(entry -> agent.test(entry.name())).toList(),
        kept,
        conditions,
        factors,
        measures);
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
        join(conditions, other.conditions, condition -> condition),
        join(factors, other.factors, Factor::name),
        join(measures, other.measures, Measure::name));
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
    return new ClassEntry(
        worlds.name(), worlds.timeout().orElseThrow(), auto, maps, worlds.swept());
  }

  private static AgentEntry entry(AgentSpec agent, String planners, EnvironmentValues secrets) {
    Optional<OutsideCode> outside = agent.outsideCode();
    // A replay makes a repeatable agent anew from its definition, which must therefore be whole.
    boolean madeAnew = agent.player().agent().isRepeatable();
    return new AgentEntry(
        agent.name(),
        madeAnew ? agent.definition() : EnvironmentValues.hidden(agent.definition()),
        plannersOf(agent, planners),
        secrets.removeFrom(outside.map(OutsideCode::command).orElse("")),
        YamlText.line(new TreeMap<>(outside.map(OutsideCode::checksums).orElse(Map.of()))),
        agent.player().isRepeatable(),
        agent.swept());
  }

  /** Follows {@code planner:} keys from the agent, as one entry can be a variant of another. */
  private static String plannersOf(AgentSpec agent, String planners) {
    Map<String, Setting> all = StoredYaml.parse(planners).entries();
    Set<String> needed = new HashSet<>();
    Setting user = StoredYaml.parse(agent.definition());
    while (user != null) {
      user = user.find("planner").map(Setting::text).filter(needed::add).map(all::get).orElse(null);
    }
    Map<String, Object> entries = new LinkedHashMap<>();
    all.forEach((planner, entry) -> entries.put(planner, EnvironmentValues.hidden(entry)));
    entries.keySet().retainAll(needed);
    return YamlText.line(entries);
  }
}
