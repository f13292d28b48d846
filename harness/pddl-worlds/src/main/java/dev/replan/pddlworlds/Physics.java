package dev.replan.pddlworlds;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What an experiment file adds to a PDDL task to make it a world: time, and change. Each map goes
 * by the names in the domain.
 *
 * @param durations has every action of the agent
 */
record Physics(
    SortedMap<String, ActionTime> durations,
    SortedMap<String, Volatility> volatiles,
    SortedMap<String, Intent> events,
    PddlRules rules) {

  static final List<String> KEYS = List.of("durations", "volatile", "events", "rules");
  private static final String OTHER_ACTIONS = "default";

  /** Whose side an event is on. */
  enum Intent {
    FRIENDLY,
    HOSTILE
  }

  /** Reads an entry under {@code worlds:}, and checks its names against the domain. */
  static Physics read(Setting entry, LiftedTask task) {
    List<String> actions = new ArrayList<>(task.schemas().stream().map(Schema::name).toList());
    SortedMap<String, Intent> events =
        named(entry, "events", "action", actions, value -> value.choice(Intent.class));
    actions.removeAll(events.keySet());

    List<String> predicates =
        task.predicates().stream().filter(p -> !task.isDerived(p)).map(Signature::name).toList();
    List<String> derived = task.axioms().stream().map(axiom -> axiom.predicate().name()).toList();
    refuse(entry, "volatile", derived, "is derived, so only its rules can change it");
    SortedMap<String, Volatility> volatiles =
        named(entry, "volatile", "predicate", predicates, Volatility::read);

    refuse(entry, "durations", List.copyOf(events.keySet()), "is an event, and takes no time");
    PddlRules rules =
        entry
            .find("rules")
            .map(given -> PddlRules.read(given, !events.isEmpty()))
            .orElse(PddlRules.DEFAULT);
    return new Physics(durations(entry, actions), volatiles, events, rules);
  }

  Dynamics dynamics(LiftedTask task) {
    List<Signature> changing =
        task.predicates().stream().filter(p -> volatiles.containsKey(p.name())).toList();
    return new Dynamics(
        changing,
        changing.stream()
            .filter(predicate -> volatility(predicate).atoms() == Volatility.Atoms.EXISTING)
            .collect(Collectors.toSet()),
        events.keySet());
  }

  Volatility volatility(Signature predicate) {
    return Objects.requireNonNull(volatiles.get(predicate.name()));
  }

  /** Writes everything on one line, in the form that {@link #read} takes. */
  String write() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("durations", written(durations, ActionTime::write));
    values.put("volatile", written(volatiles, Volatility::write));
    values.put("events", events);
    values.put("rules", rules.write());
    return YamlText.line(values);
  }

  private static SortedMap<String, ActionTime> durations(Setting entry, List<String> actions) {
    SortedMap<String, ActionTime> durations = new TreeMap<>();
    if (entry.find("durations").filter(all -> !all.isMapping()).isPresent()) {
      durations.put(OTHER_ACTIONS, ActionTime.read(entry.get("durations")));
    } else {
      List<String> keys = new ArrayList<>(actions);
      keys.add(OTHER_ACTIONS);
      durations.putAll(named(entry, "durations", "action", keys, ActionTime::read));
    }
    ActionTime otherwise = durations.getOrDefault(OTHER_ACTIONS, ActionTime.DEFAULT);
    actions.forEach(action -> durations.putIfAbsent(action, otherwise));
    durations.keySet().retainAll(actions);
    return durations;
  }

  /** Reads a mapping whose keys are names in the domain, in any letter case as PDDL allows. */
  private static <T> SortedMap<String, T> named(
      Setting entry, String key, String kind, List<String> known, Function<Setting, T> reader) {
    SortedMap<String, T> values = new TreeMap<>();
    entries(entry, key)
        .forEach(
            (name, value) -> {
              if (!known.contains(name)) {
                throw value.error(Names.unknown(kind, name, known));
              }
              values.put(name, reader.apply(value));
            });
    return values;
  }

  private static void refuse(Setting entry, String key, List<String> names, String cause) {
    if (entry.find(key).filter(Setting::isMapping).isPresent()) {
      entries(entry, key)
          .forEach(
              (name, value) -> {
                if (names.contains(name)) {
                  throw value.error(Names.quote(name) + " " + cause);
                }
              });
    }
  }

  private static Map<String, Setting> entries(Setting entry, String key) {
    Map<String, Setting> entries = new LinkedHashMap<>();
    Setting mapping = entry.find(key).orElse(null);
    if (mapping == null) {
      return entries;
    }
    if (!mapping.isMapping()) {
      String example = key.equals("events") ? "{collapse: hostile}" : "{open: helpful-when-true}";
      throw mapping.error("each name needs a mark, as in " + example);
    }
    mapping
        .entries()
        .forEach(
            (name, value) -> {
              if (entries.put(name.strip().toLowerCase(Locale.ROOT), value) != null) {
                throw value.error(Names.quote(name) + " is given twice");
              }
            });
    return entries;
  }

  private static <T> Map<String, Object> written(
      Map<String, T> byName, Function<T, Object> writer) {
    Map<String, Object> values = new LinkedHashMap<>();
    byName.forEach((name, value) -> values.put(name, writer.apply(value)));
    return values;
  }
}
