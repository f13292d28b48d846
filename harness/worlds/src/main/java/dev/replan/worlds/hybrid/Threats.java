package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Finds the events that would end all hope if they happened in a state. */
final class Threats {
  /** An event that has been harmless so many times, and never else, is not looked at again. */
  private static final int ACQUITTALS = 3;

  /** An event, and the chance that its outcome leaves the goal out of reach. */
  record Threat(Action event, double fatality) {}

  private final Experience known;

  private final Map<Action, Integer> acquittals = new HashMap<>();
  private final Set<String> convictedKinds = new HashSet<>();

  /** The suspects by each of their conditions that tells where the agent is. */
  private final Map<Condition, List<Action>> suspectsByPlace = new HashMap<>();

  /** States that differ only in flags which come back by themselves share their verdicts. */
  private final Map<State, Map<Action, Double>> fatalities = new HashMap<>();

  private List<Action> suspects;

  Threats(Experience known) {
    this.known = known;
    this.suspects =
        known.has(Faculty.CAUTION)
            ? known.anatomy.events.stream().filter(this::isSuspect).toList()
            : List.of();
    for (Action event : suspects) {
      for (Condition part : event.precondition().conjuncts()) {
        if (part instanceof Comparison test
            && known.anatomy.isTied(test.fact())
            && !known.anatomy.isOrdinary(test)) {
          suspectsByPlace.computeIfAbsent(part, first -> new ArrayList<>()).add(event);
        }
      }
    }
  }

  boolean anyFound() {
    return !convictedKinds.isEmpty();
  }

  /** Includes those that wait only for flags that change by themselves. */
  List<Threat> in(State state) {
    if (suspects.isEmpty()) {
      return List.of();
    }
    HopefulTask hopeful = known.hopeful();
    List<Threat> threats = new ArrayList<>();
    Map<Action, Double> judged = null;
    known.meter.charge((long) Work.TO_TEST * suspects.size());
    for (Action event : suspects) {
      if (hopeful.mayHold(event.precondition(), state)) {
        if (judged == null) {
          judged = fatalities.computeIfAbsent(hopeful.helpedFully(state), first -> new HashMap<>());
        }
        double fatality = judged.computeIfAbsent(event, first -> fatality(event, state));
        if (fatality > 0) {
          threats.add(new Threat(event, fatality));
        }
      }
    }
    return threats;
  }

  /**
   * Returns how often a second all hope ends in a state.
   *
   * @param chance of a flag that changes by itself having a value then
   */
  double rate(State state, ToDoubleFunction<Comparison> chance) {
    double rate = 0;
    for (Threat threat : in(state)) {
      rate +=
          threat.fatality()
              * chanceOf(threat.event(), chance)
              * known.eventRates.rate(threat.event());
    }
    return rate;
  }

  /**
   * Guesses at how often a second all hope ends where an action is taken, from the events at that
   * place whose kind has been found fatal.
   */
  double rateAround(Action action, ToDoubleFunction<Comparison> chance) {
    double rate = 0;
    for (Condition place : action.precondition().conjuncts()) {
      for (Action event : suspectsByPlace.getOrDefault(place, List.of())) {
        if (convictedKinds.contains(Anatomy.family(event.name()))) {
          rate += chanceOf(event, chance) * known.eventRates.rate(event);
        }
      }
    }
    return rate;
  }

  private double chanceOf(Action event, ToDoubleFunction<Comparison> chance) {
    double all = 1;
    for (Condition part : event.precondition().conjuncts()) {
      if (part instanceof Comparison test && known.hopeful().isHelped(test)) {
        all *= chance.applyAsDouble(test);
      }
    }
    return all;
  }

  /** Only an event that moves the agent, or does what nothing undoes, can end all hope. */
  private boolean isSuspect(Action event) {
    Anatomy anatomy = known.anatomy;
    return anatomy.ways(event).stream()
        .flatMap(way -> way.effects().stream())
        .anyMatch(
            effect ->
                anatomy.isTied(effect.fact())
                    || !(anatomy.agentMakes(effect.fact(), effect.value() == 0)
                        || anatomy.eventMakes(effect.fact(), effect.value() == 0)));
  }

  private double fatality(Action event, State state) {
    HopefulTask hopeful = known.hopeful();
    double fatality = 0;
    boolean isPlain = false;
    for (Map.Entry<State, Double> outcome : known.anatomy.outcomes(event, state).entrySet()) {
      fatality += hopeful.isHopeless(outcome.getKey()) ? outcome.getValue() : 0;
      isPlain |= hopeful.hasLostAGoal(outcome.getKey());
    }
    // An event is not to blame where there was no hope before it.
    if (fatality > 0 && !(isPlain ? hopeful.hasLostAGoal(state) : hopeful.isHopeless(state))) {
      convictedKinds.add(Anatomy.family(event.name()));
      return fatality;
    }
    if (!convictedKinds.contains(Anatomy.family(event.name()))
        && isUndone(event)
        && acquittals.merge(event, 1, Integer::sum) >= ACQUITTALS) {
      suspects = suspects.stream().filter(other -> other != event).toList();
    }
    return 0;
  }

  /** What is lost for good may be needed in one state and not in another. */
  private boolean isUndone(Action event) {
    return known.anatomy.ways(event).stream()
        .flatMap(way -> way.effects().stream())
        .allMatch(
            effect ->
                known.anatomy.agentMakes(effect.fact(), effect.value() == 0)
                    && effect.condition().equals(Condition.always()));
  }
}
