package dev.replan.planning.search.crafting;

import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spells out batches as steps, runs them on the task, and keeps the cheapest that reach the goal.
 */
final class CheapestPlan {
  private final ForwardSpace space;
  private final RoadMap map;
  private final long[] start;
  private @Nullable IntList steps;
  private double cost = Double.POSITIVE_INFINITY;

  /** What the batches were reckoned to cost. Costs that are code may make the steps differ. */
  private double reckoned = Double.POSITIVE_INFINITY;

  CheapestPlan(ForwardSpace space, RoadMap map, long[] start) {
    this.space = space;
    this.map = map;
    this.start = start;
  }

  @Nullable IntList steps() {
    return steps;
  }

  /** Returns the cost that batches have to beat. */
  double cost() {
    return reckoned;
  }

  double trueCost() {
    return cost;
  }

  void offer(ChoreBatch first) {
    double total = first.cost() + map.distance(0, first.place());
    if (total >= Math.min(RoadMap.FAR, reckoned - Conversion.SLACK)) {
      return;
    }
    IntList plan = spell(first);
    double paid = run(plan);
    if (paid < cost) {
      steps = plan;
      cost = paid;
      reckoned = total;
    }
  }

  private IntList spell(ChoreBatch first) {
    IntList plan = new IntList();
    int here = 0;
    for (ChoreBatch batch = first; batch != null; batch = batch.rest()) {
      List<Conversion> way = map.wayBack(here, batch.place());
      for (int i = way.size() - 1; i >= 0; i--) {
        plan.add(way.get(i).operator);
      }
      here = batch.exit();
      for (int i = 0; i < batch.times() && batch.rest() != null; i++) {
        plan.add(batch.chore().conversion().operator);
      }
    }
    return plan;
  }

  /** Cuts a plan off where it first reaches the goal. Returns its cost, or infinity if it fails. */
  private double run(IntList plan) {
    long[] state = start.clone();
    long[] next = start.clone();
    double paid = 0;
    int done = 0;
    while (!space.isGoal(state)) {
      if (done == plan.size() || !space.isApplicable(plan.get(done), state)) {
        return Double.POSITIVE_INFINITY;
      }
      paid += space.follow(plan.get(done++), state, next);
      System.arraycopy(next, 0, state, 0, state.length);
    }
    plan.truncate(done);
    return paid;
  }
}
