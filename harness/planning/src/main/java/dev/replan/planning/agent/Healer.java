package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Prices;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Mends a plan with small edits, so that an agent keeps to its course where that costs nothing. */
final class Healer {
  private static final int MAX_INSERTIONS_TRIED = 256;
  private static final int NONE = -1;

  private final Forecast forecast;
  private final Prices prices;

  Healer(Task task, Prices prices) {
    this.forecast = new Forecast(task);
    this.prices = prices;
  }

  /** Returns whether a cost is lower than another by more than rounding explains. */
  static boolean isCheaper(double cost, double other) {
    return cost < other * (1 - 1e-9);
  }

  /**
   * Returns the steps from {@code first} on of a working plan without those that the world has made
   * needless, or null if it has none. Only a result allocates.
   */
  @Nullable List<Action> trim(List<Action> steps, int first, StateView from, Condition goal) {
    double cost = play(steps, first, NONE, from, goal, null);
    for (int skipped = first; skipped < steps.size(); skipped++) {
      if (isCheaper(play(steps, first, skipped, from, goal, null), cost)) {
        List<Action> kept = new ArrayList<>();
        play(steps, first, skipped, from, goal, kept);
        List<Action> shorter = trim(kept, 0, from, goal);
        return shorter == null ? kept : shorter;
      }
    }
    return null;
  }

  /**
   * Returns a broken plan without the steps that no longer apply and with at most one new step, or
   * null. It must cost no more than the old plan would have, or be provably the cheapest.
   */
  @Nullable List<Action> mend(List<Action> steps, StateView from, PreparedGoal prepared) {
    Condition goal = prepared.goal().condition();
    double allowed =
        Math.max(new Plan(steps).cost(prepared.task(), from), prepared.model().lowerBound(from));
    List<Action> mended = accept(steps, from, goal, allowed);
    List<Action> actions = prepared.model().actions();
    long insertions = Math.min(MAX_INSERTIONS_TRIED, (steps.size() + 1L) * actions.size());
    for (int i = 0; mended == null && i < insertions; i++) {
      List<Action> candidate = new ArrayList<>(steps);
      candidate.add(i / actions.size(), actions.get(i % actions.size()));
      mended = accept(candidate, from, goal, allowed);
    }
    return mended;
  }

  private @Nullable List<Action> accept(
      List<Action> candidate, StateView from, Condition goal, double allowed) {
    if (isCheaper(allowed, play(candidate, 0, NONE, from, goal, null))) {
      return null;
    }
    List<Action> kept = new ArrayList<>();
    play(candidate, 0, NONE, from, goal, kept);
    List<Action> shorter = trim(kept, 0, from, goal);
    return shorter == null ? kept : shorter;
  }

  /** Plays each step that applies, but one, and returns the cost, or infinity short of the goal. */
  private double play(
      List<Action> steps,
      int first,
      int skipped,
      StateView from,
      Condition goal,
      @Nullable List<Action> played) {
    forecast.restart(from);
    double cost = 0;
    for (int i = first; i < steps.size(); i++) {
      Action action = steps.get(i);
      if (i != skipped && !prices.isBarred(action) && action.isApplicable(forecast.state())) {
        cost += action.cost(forecast.state());
        forecast.apply(action);
        if (played != null) {
          played.add(action);
        }
      }
    }
    return goal.holds(forecast.state()) ? cost : Double.POSITIVE_INFINITY;
  }
}
