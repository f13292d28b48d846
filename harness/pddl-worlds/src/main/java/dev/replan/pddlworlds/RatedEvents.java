package dev.replan.pddlworlds;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.worlds.Odds;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.Lever;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The events that keep their own time. Each is tried at the times of a Poisson process, possible or
 * not, so those times never depend on what the agent has done.
 */
final class RatedEvents {
  private record Entry(Action event, Lever.Mood side) {}

  /** Each event has a stretch of the total rate, and is filed under where that begins. */
  private final NavigableMap<Double, Entry> byRate = new TreeMap<>();

  private final Odds odds;
  private double total;

  RatedEvents(Physics physics, Odds odds) {
    this.odds = odds;
    for (Action event : odds.events()) {
      EventRule rule = physics.rule(event);
      if (rule.hasRate()) {
        byRate.put(total, new Entry(event, rule.side()));
        total += rule.rate();
      }
    }
  }

  /** Draws the time until the next try of any event. */
  double gap(Draws draws) {
    return total == 0 ? Double.POSITIVE_INFINITY : draws.nextExponential() / total;
  }

  /** Makes one try, and says whether the state differs afterwards. */
  boolean attempt(MutableState state, double friendliness, Draws draws) {
    Entry entry = Objects.requireNonNull(byRate.floorEntry(draws.nextDouble() * total)).getValue();
    boolean friendly = draws.nextDouble() < friendliness;
    Draws outcome = new Draws(draws.nextLong());
    if (!entry.side.fits(friendly) || !entry.event.isApplicable(state)) {
      return false;
    }
    State before = state.snapshot();
    odds.draw(entry.event, before, state, outcome);
    return !state.sameAs(before);
  }
}
