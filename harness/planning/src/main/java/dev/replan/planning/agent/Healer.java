package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.StateView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Mends a plan with small edits, so that an agent keeps to its course where that costs nothing. */
final class Healer {
  private static final int MAX_INSERTIONS_TRIED = 256;

  /** Healing cannot pause, so on a long plan it tries only the edits nearest to the start. */
  private static final int MAX_STEPS_PLAYED = 16_384;

  private static final int NONE = -1;
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final Forecast forecast;
  private final Setbacks setbacks;

  Healer(Forecast forecast, Setbacks setbacks) {
    this.forecast = forecast;
    this.setbacks = setbacks;
  }

  private static int trials(int steps) {
    return MAX_STEPS_PLAYED / Math.max(1, steps);
  }

  /** Returns whether a cost is lower than another by more than rounding explains. */
  static boolean isCheaper(double cost, double other) {
    return cost < other * (1 - 1e-9);
  }

  /**
   * Returns the rest of a working plan without the steps that the world has made needless, or null
   * if it has none. Only a result allocates.
   */
  @Nullable List<Action> trim(Executor<?> executor, Course course, StateView now, Condition goal) {
    List<Action> steps = course.plan().steps();
    List<Action> pending = withoutOne(steps, executor.firstPending(), executor.outlook(), goal);
    if (pending == null) {
      return null;
    }
    pending = trimmed(pending, executor.outlook(), goal);
    // The action under way may have served only the steps that are gone.
    List<Action> rest = join(steps.subList(executor.position(), executor.firstPending()), pending);
    return play(rest, 0, NONE, now, goal, null) == NEVER ? rest : trimmed(rest, now, goal);
  }

  /**
   * Returns a broken plan without the steps that no longer apply and with at most one new step, or
   * null. It must cost no more than the old plan would have, or be provably the cheapest.
   *
   * @param begun the action under way, if any, which leads from {@code now} to {@code from}
   * @param atAnyCost whether any plan that works will do
   */
  @Nullable List<Action> mend(
      List<Action> begun,
      List<Action> steps,
      StateView now,
      StateView from,
      PreparedGoal prepared,
      boolean atAnyCost) {
    Condition goal = prepared.goal().condition();
    double least = prepared.model().lowerBound(now) - new Plan(begun).cost(prepared.task(), now);
    if (least == NEVER) {
      return null;
    }
    double allowed =
        atAnyCost ? Double.MAX_VALUE : Math.max(least, new Plan(steps).cost(prepared.task(), from));
    List<Action> actions = prepared.model().actions();
    long insertions =
        Math.min(
            Math.min(MAX_INSERTIONS_TRIED, trials(steps.size())),
            (steps.size() + 1L) * actions.size());
    List<Action> candidate = steps;
    for (int i = 0; isCheaper(allowed, play(candidate, 0, NONE, from, goal, null)); i++) {
      if (i == insertions) {
        return null;
      }
      candidate = new ArrayList<>(steps);
      candidate.add(i / actions.size(), actions.get(i % actions.size()));
    }
    return join(begun, trimmed(played(candidate, 0, NONE, from, goal), from, goal));
  }

  private @Nullable List<Action> withoutOne(
      List<Action> steps, int first, StateView from, Condition goal) {
    double cost = play(steps, first, NONE, from, goal, null);
    int end = Math.min(steps.size(), first + trials(steps.size() - first));
    for (int skipped = first; skipped < end; skipped++) {
      if (isCheaper(play(steps, first, skipped, from, goal, null), cost)) {
        return played(steps, first, skipped, from, goal);
      }
    }
    return null;
  }

  private List<Action> trimmed(List<Action> steps, StateView from, Condition goal) {
    List<Action> lean = steps;
    for (List<Action> next = steps; next != null; next = withoutOne(lean, 0, from, goal)) {
      lean = next;
    }
    return lean;
  }

  private static List<Action> join(List<Action> begun, List<Action> pending) {
    List<Action> both = new ArrayList<>(begun);
    both.addAll(pending);
    return both;
  }

  private List<Action> played(
      List<Action> steps, int first, int skipped, StateView from, Condition goal) {
    List<Action> kept = new ArrayList<>();
    play(steps, first, skipped, from, goal, kept);
    return kept;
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
      if (i != skipped && !setbacks.avoids(action) && action.isApplicable(forecast.state())) {
        cost += action.cost(forecast.state());
        forecast.apply(action);
        if (played != null) {
          played.add(action);
        }
      }
    }
    return goal.holds(forecast.state()) ? cost : NEVER;
  }
}
