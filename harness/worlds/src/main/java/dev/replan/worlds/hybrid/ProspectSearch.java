package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Anytime weighted A* for a cheaper plan than a {@link Shortlist} has. States are estimated only as
 * they leave the queue, and from each the steps of the best plan are tried as a way to finish.
 */
final class ProspectSearch {
  private static final double GREED = 2;

  /** FF's heuristic may overestimate, so only this share of it rules a state out. */
  private static final double TRUST = 0.8;

  /** The heuristic's whole-number weights count in such parts of a usual action. */
  private static final int PARTS = 8;

  private static final int MOST_WEIGHT = 100 * PARTS;

  /** The share of a wait that the heuristic expects, since the flag may change on the way there. */
  private static final double OF_A_WAIT = 0.5;

  private record Entry(double key, int order, Prospect before, Action step) {}

  private final Experience known;
  private final HopefulTask hopeful;
  private final Shortlist shortlist;
  private final Pricing pricing;
  private final RelaxedPlan heuristic;
  private final double unit;
  private final Queue<Entry> open =
      new PriorityQueue<>(Comparator.comparingDouble(Entry::key).thenComparingInt(Entry::order));
  private final Map<State, Double> cheapest = new HashMap<>();
  private int entries;
  private List<Action> ending = List.of();
  private double endingCost = Double.POSITIVE_INFINITY;
  private Prospect nearest;
  private double nearestEstimate = Double.POSITIVE_INFINITY;

  ProspectSearch(Experience known, Shortlist shortlist, List<Action> oldSteps) {
    this.known = known;
    this.hopeful = known.hopeful();
    this.shortlist = shortlist;
    this.pricing = shortlist.pricing();
    this.nearest = shortlist.start();
    this.ending = oldSteps;
    this.unit = known.durations.usual() / PARTS;
    int[] weights = new int[hopeful.task.actions().size()];
    Arrays.setAll(weights, action -> weightOf(hopeful.originOf(action)));
    known.meter.charge((long) Work.TO_TEST * weights.length);
    this.heuristic = hopeful.heuristic(weights);
  }

  void run(long untilWork) {
    expand(shortlist.start());
    while (!open.isEmpty() && known.meter.work() < untilWork) {
      Entry entry = open.remove();
      expand(pricing.extend(entry.before(), entry.step()));
    }
  }

  /** Returns the steps to the state that looked nearest to the goal. */
  List<Action> nearest() {
    return nearest.steps();
  }

  private int weightOf(Action step) {
    double cost = (known.isFlip(step) ? OF_A_WAIT : 1) * pricing.guess(step, nearest.state());
    return (int) Math.max(1, Math.min(MOST_WEIGHT, Math.rint(cost / unit)));
  }

  private void expand(Prospect plan) {
    State state = plan.state();
    known.meter.charge(Work.TO_STORE);
    if (plan.cost()
        >= Math.min(shortlist.bound(), cheapest.getOrDefault(state, Double.POSITIVE_INFINITY))) {
      return;
    }
    cheapest.put(state, plan.cost());
    double estimate = unit * hopeful.estimate(heuristic, state);
    if (plan.cost() + TRUST * estimate >= shortlist.bound()) {
      return;
    }
    if (estimate < nearestEstimate) {
      nearestEstimate = estimate;
      nearest = plan;
    }
    finish(plan);
    known.meter.countExpansion();
    for (Action step : hopeful.choices(state)) {
      push(plan, step, step.index(), estimate);
    }
    IntList planned = heuristic.actions();
    for (int i = 0; i < planned.size(); i++) {
      Action step = hopeful.originOf(planned.get(i));
      if (!known.anatomy.task.contains(step)
          && !known.isFlip(step)
          && hopeful.mayHold(step.precondition(), state)) {
        push(plan, step, planned.get(i), estimate);
      }
    }
  }

  private void finish(Prospect plan) {
    if (shortlist.bound() < endingCost) {
      endingCost = shortlist.bound();
      ending = shortlist.steps();
    }
    shortlist.offer(plan, List.of());
    shortlist.offer(plan, ending);
  }

  private void push(Prospect plan, Action step, int index, double estimate) {
    double cost = unit * heuristic.weight(index);
    double left = heuristic.uses(index) ? estimate - cost : estimate;
    known.meter.charge(Work.TO_APPLY);
    open.add(new Entry(plan.cost() + cost + GREED * left, entries++, plan, step));
  }
}
