package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import dev.replan.config.YamlText;
import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import dev.replan.planning.Action;
import dev.replan.worlds.kit.Lever;
import dev.replan.worlds.kit.Lever.Mood;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an experiment file adds to a PDDL task to make it a world: time, and change. Each map goes
 * by the names in the domain.
 *
 * @param durations has every action of the agent
 * @param events has every event, whether the domain or the experiment makes it one
 */
record Physics(
    SortedMap<String, ActionTime> durations,
    SortedMap<String, Volatility> volatiles,
    SortedMap<String, EventRule> events,
    Meddling meddling,
    ChanceRules chance,
    List<GoalSpan> goals,
    PddlRules rules) {

  static final List<String> KEYS =
      List.of(
          "durations",
          "volatile",
          "events",
          "meddler",
          "slip",
          "oneof",
          "determinisation",
          "goals",
          "rules");
  private static final String OTHER_ACTIONS = "default";

  /** Whether the world performs the agent's own actions. */
  enum Meddling {
    FALSE,
    TRUE,
    /** It may even put the goal out of reach. */
    RECKLESS;

    static Meddling read(Setting value) {
      if (value.text().strip().matches("(?i)yes|no|on|off")) {
        return value.flag() ? TRUE : FALSE;
      }
      return value.choice(Meddling.class);
    }
  }

  /** Reads an entry under {@code worlds:}, and checks its names against the domain. */
  static Physics read(Setting entry, LiftedTask task) {
    List<String> actions = new ArrayList<>(task.schemas().stream().map(Schema::name).toList());
    SortedMap<String, EventRule> events =
        DomainNames.read(entry, "events", "action", actions, EventRule::read);
    task.schemas().stream()
        .filter(Schema::isEvent)
        .forEach(event -> events.putIfAbsent(event.name(), EventRule.UNLISTED));
    actions.removeAll(events.keySet());

    List<String> predicates =
        task.predicates().stream().filter(p -> !task.isDerived(p)).map(Signature::name).toList();
    List<String> derived = task.axioms().stream().map(axiom -> axiom.predicate().name()).toList();
    DomainNames.refuse(entry, "volatile", derived, "is derived, so only its rules can change it");
    SortedMap<String, Volatility> volatiles =
        DomainNames.read(entry, "volatile", "predicate", predicates, Volatility::read);

    DomainNames.refuse(entry, "durations", events.keySet(), "is an event, and takes no time");
    Meddling meddling = entry.find("meddler").map(Meddling::read).orElse(Meddling.FALSE);
    PddlRules rules =
        entry
            .find("rules")
            .map(given -> PddlRules.read(given, !events.isEmpty() || meddling != Meddling.FALSE))
            .orElse(PddlRules.DEFAULT);
    return new Physics(
        durations(entry, actions),
        volatiles,
        events,
        meddling,
        ChanceRules.read(entry, task),
        GoalSpan.readAll(entry),
        rules);
  }

  Dynamics dynamics(LiftedTask task) {
    List<Signature> changing =
        task.predicates().stream().filter(p -> volatiles.containsKey(p.name())).toList();
    return new Dynamics(
        Stream.concat(changing.stream(), task.wanted().stream()).toList(),
        changing.stream()
            .filter(predicate -> volatility(predicate).atoms() == Volatility.Atoms.EXISTING)
            .collect(Collectors.toSet()),
        events.keySet());
  }

  List<Lever.Volatile> volatileAtoms(Grounding grounding) {
    List<Lever.Volatile> atoms = new ArrayList<>();
    grounding
        .volatiles()
        .forEach(
            (predicate, facts) -> {
              Volatility how = volatiles.get(predicate.name());
              if (how != null) {
                facts.forEach(fact -> atoms.add(new Lever.Volatile(fact, how.helpfulValue())));
              }
            });
    return atoms;
  }

  private Volatility volatility(Signature predicate) {
    return Objects.requireNonNull(volatiles.get(predicate.name()));
  }

  EventRule rule(Action event) {
    return Objects.requireNonNull(events.get(DomainNames.schemaOf(event)));
  }

  /** Returns whether the experiment asks for changes that only {@code interference} can drive. */
  boolean needsInterference() {
    return meddling != Meddling.FALSE
        || !volatiles.isEmpty()
        || events.values().stream().anyMatch(rule -> rule.side() != Mood.ANY);
  }

  /** Returns whether nothing happens but volatile atoms and events that picks of one mood bring. */
  boolean hasOnlyPicks() {
    return meddling == Meddling.FALSE
        && chance.slip() == 0
        && goals.isEmpty()
        && events.values().stream().noneMatch(rule -> rule.side() == Mood.ANY || rule.hasRate());
  }

  /** Writes everything on one line, in the form that {@link #read} takes. */
  String write() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("durations", DomainNames.write(durations, ActionTime::write));
    values.put("volatile", DomainNames.write(volatiles, Volatility::write));
    values.put("events", DomainNames.write(events, EventRule::write));
    values.put("rules", rules.write());
    if (meddling != Meddling.FALSE) {
      values.put("meddler", meddling);
    }
    chance.write(values);
    if (!goals.isEmpty()) {
      values.put("goals", goals.stream().map(GoalSpan::write).toList());
    }
    return YamlText.line(values);
  }

  private static SortedMap<String, ActionTime> durations(Setting entry, List<String> actions) {
    SortedMap<String, ActionTime> durations = new TreeMap<>();
    if (entry.find("durations").filter(all -> !all.isMapping()).isPresent()) {
      durations.put(OTHER_ACTIONS, ActionTime.read(entry.get("durations")));
    } else {
      List<String> keys = new ArrayList<>(actions);
      keys.add(OTHER_ACTIONS);
      durations.putAll(DomainNames.read(entry, "durations", "action", keys, ActionTime::read));
    }
    ActionTime otherwise = durations.getOrDefault(OTHER_ACTIONS, ActionTime.DEFAULT);
    actions.forEach(action -> durations.putIfAbsent(action, otherwise));
    durations.keySet().retainAll(actions);
    return durations;
  }
}
