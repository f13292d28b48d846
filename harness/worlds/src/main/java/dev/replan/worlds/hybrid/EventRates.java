package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.StateView;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How often the declared events happen while they can. Those of one name share their evidence. */
final class EventRates {
  // The priors for all events together, as so many in the time of so many actions. The agent fears
  // more than it hopes, since its first step into danger and its first wait come before any
  // evidence.
  private static final double FEARED_EVENTS = 0.5;
  private static final double HOPED_EVENTS = 0.02;
  private static final double PRIOR_ACTIONS = 1;

  private static final class Count {
    double happened;
    double seconds;
  }

  private final Anatomy anatomy;
  private final Durations durations;
  private final Map<Action, Count> counts = new HashMap<>();
  private final Count all = new Count();

  EventRates(Anatomy anatomy, Durations durations) {
    this.anatomy = anatomy;
    this.durations = durations;
    Map<String, Count> byName = new HashMap<>();
    for (Action event : anatomy.events) {
      counts.put(event, byName.computeIfAbsent(Anatomy.family(event.name()), name -> new Count()));
    }
  }

  /** Takes what {@link Drift#observe} takes. */
  void observe(StateView before, StateView after, BitSet own, double seconds) {
    for (Action event : anatomy.events) {
      if (event.isApplicable(before)) {
        boolean happened =
            anatomy.ways(event).stream().anyMatch(way -> shows(way, before, after, own));
        for (Count count : List.of(countOf(event), all)) {
          count.seconds += seconds;
          count.happened += happened ? 1 : 0;
        }
      }
    }
  }

  boolean isEvent(Action action) {
    return counts.containsKey(action);
  }

  /** Returns how often a second to fear an event. */
  double rate(Action event) {
    return rate(event, FEARED_EVENTS);
  }

  /** Returns the seconds for which to expect to wait for an event. */
  double waitFor(Action event) {
    return 1 / rate(event, HOPED_EVENTS);
  }

  /** An event that ends the episode is never seen, so the others are the prior for each. */
  private double rate(Action event, double priorEvents) {
    double prior = PRIOR_ACTIONS * durations.usual();
    Count count = countOf(event);
    double usual =
        (all.happened - count.happened + priorEvents) / (all.seconds - count.seconds + prior);
    return (count.happened + usual * prior) / (count.seconds + prior);
  }

  private Count countOf(Action event) {
    return Objects.requireNonNull(counts.get(event));
  }

  /** A later event may have undone a part, so half of its marks are enough. */
  private static boolean shows(Action way, StateView before, StateView after, BitSet own) {
    int marks = 0;
    int seen = 0;
    for (Effect effect : way.effects()) {
      int was = before.value(effect.fact());
      if (effect.result(was) != was
          && !own.get(effect.fact().index())
          && effect.condition().holds(before)) {
        marks++;
        seen += after.value(effect.fact()) == was ? 0 : 1;
      }
    }
    return seen > 0 && 2 * seen >= marks;
  }
}
