package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Fact;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Decides when to set out on steps that an event may make the last. It plays the events that bear
 * on them against going and waiting, up to the next state that is safe, after Chrpa, Gemrot and
 * Pilát (2020). Each event may happen once in the time of a step.
 */
final class Passage {
  private static final int MOST_STEPS = 4;
  private static final int MOST_EVENTS = 24;

  /** Of the events that can happen in one state, so many are played, the nearest first. */
  private static final int MOST_AT_ONCE = 4;

  private static final int MOST_JUNCTURES = 600;
  private static final double MOST_CHANCE = 0.95;

  private record Place(int step, State state) {}

  private final Experience known;
  private final Task task;
  private final List<Action> steps = new ArrayList<>();
  private final Map<Action, Double> fatalities = new LinkedHashMap<>();
  private final List<Action> events = new ArrayList<>();
  private final Map<Place, Juncture> junctures = new HashMap<>();
  private final Queue<Place> unexpanded = new ArrayDeque<>();
  private final State start;

  Passage(Experience known, Threats threats, State start, List<Action> plan) {
    this.known = known;
    this.task = known.anatomy.task;
    this.start = start;
    List<State> states = new ArrayList<>(List.of(start));
    threats.in(start).forEach(threat -> fatalities.put(threat.event(), threat.fatality()));
    for (Action step : plan) {
      if (!task.contains(step) || steps.size() == MOST_STEPS) {
        break;
      }
      steps.add(step);
      State next = task.apply(step, states.get(states.size() - 1));
      if (task.goal().holds(next) || threats.in(next).isEmpty()) {
        break;
      }
      states.add(next);
      threats.in(next).forEach(threat -> fatalities.put(threat.event(), threat.fatality()));
    }
    if (!fatalities.isEmpty()) {
      gatherEvents();
    }
  }

  boolean isDangerous() {
    return !fatalities.isEmpty() && !steps.isEmpty();
  }

  /** Says whether taking the first step now is at least as good as waiting. */
  boolean isTimeToGo(double patience) {
    Juncture root = at(new Place(0, start));
    while (!unexpanded.isEmpty() && junctures.size() < MOST_JUNCTURES) {
      expand(unexpanded.remove());
    }
    new ValueIteration(known.meter).solve(root, patience);
    Juncture.Option best = unexpanded.isEmpty() ? root.safest : root.boldest;
    return best == null || best.action() != null;
  }

  /** Finds the events that change what the threats or the steps read, and what those read. */
  private void gatherEvents() {
    events.addAll(fatalities.keySet());
    List<Action> readers = new ArrayList<>(events);
    readers.addAll(steps);
    Set<Fact> read = new HashSet<>();
    for (int next = 0; next < readers.size() && events.size() < MOST_EVENTS; next++) {
      List<Fact> news = new ArrayList<>();
      readers
          .get(next)
          .precondition()
          .forEachLeaf(
              leaf -> {
                if (leaf instanceof Comparison test && read.add(test.fact())) {
                  news.add(test.fact());
                }
              });
      for (Fact fact : news) {
        for (Action event : known.anatomy.eventsThatChange(fact)) {
          if (!events.contains(event) && isWorldsOwn(event)) {
            events.add(event);
            readers.add(event);
          }
        }
      }
    }
    known.meter.charge((long) Work.TO_PRICE * readers.size());
  }

  /** Leaves out what happens to the agent itself, which is a threat or takes it off its plan. */
  private boolean isWorldsOwn(Action event) {
    return event.precondition().conjuncts().stream()
        .map(Anatomy::flagTest)
        .allMatch(
            test ->
                test == null
                    || !known.anatomy.isTied(test.fact())
                    || known.anatomy.isOrdinary(test));
  }

  private Juncture at(Place place) {
    known.meter.charge(Work.TO_STORE);
    return junctures.computeIfAbsent(
        place,
        first -> {
          int left = steps.size() - place.step();
          if (left > 0) {
            unexpanded.add(place);
          }
          return new Juncture(place.state(), left * known.durations.usual());
        });
  }

  private void expand(Place place) {
    Action step = steps.get(place.step());
    double seconds = known.durations.ofTry(step, place.state());
    double works = 1 - known.durations.slip();
    Map<Juncture, Double> waiting = new LinkedHashMap<>();
    Map<Juncture, Double> going = new LinkedHashMap<>();
    meanwhile(place.state(), seconds)
        .forEach(
            (state, chance) -> {
              Juncture same = at(new Place(place.step(), state));
              double done = step.isApplicable(state) ? works * chance : 0;
              waiting.merge(same, chance, Double::sum);
              going.merge(same, chance - done, Double::sum);
              if (done > 0) {
                going.merge(
                    at(new Place(place.step() + 1, task.apply(step, state))), done, Double::sum);
              }
            });
    Juncture juncture = at(place);
    juncture.isExpanded = true;
    juncture.options =
        List.of(
            Juncture.Option.of(step, seconds, going), Juncture.Option.of(null, seconds, waiting));
  }

  /** Lists what the events may make of a state, if the agent lives through them. */
  private Map<State, Double> meanwhile(State from, double seconds) {
    Map<State, Double> states = Map.of(from, 1.0);
    for (Action event :
        events.stream().filter(one -> one.isApplicable(from)).limit(MOST_AT_ONCE).toList()) {
      double happens = Math.min(MOST_CHANCE, seconds * known.eventRates.rate(event));
      Map<State, Double> next = new LinkedHashMap<>();
      states.forEach(
          (state, chance) -> {
            double taken = event.isApplicable(state) ? happens * chance : 0;
            Double fatality = fatalities.get(event);
            next.merge(state, chance - taken * (fatality == null ? 1 : fatality), Double::sum);
            if (taken > 0 && fatality == null) {
              known
                  .anatomy
                  .outcomes(event, state)
                  .forEach((after, share) -> next.merge(after, taken * share, Double::sum));
            }
          });
      known.meter.charge((long) Work.TO_STORE * next.size());
      states = next;
    }
    return states;
  }
}
