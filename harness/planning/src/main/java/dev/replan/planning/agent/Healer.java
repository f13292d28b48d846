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
  private static final double NEVER = Double.POSITIVE_INFINITY;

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
   * Returns the rest of a working plan without the steps that the world has made needless, or null
   * if it has none. Only a result allocates.
   */
  @Nullable List<Action> trim(Executor<?> executor, Course course, StateView now, Condition goal) {
    List<Action> steps = course.plan().steps();
    List<Action> pending = trim(steps, executor.firstPending(), executor.outlook(), goal);
    if (pending == null) {
      return null;
    }
    // The action under way may have served only the steps that are gone.
    List<Action> rest = join(steps.subList(executor.position(), executor.firstPending()), pending);
    return play(rest, 0, NONE, now, goal, null) == NEVER ? rest : trimmed(rest, now, goal);
  }

  /**
   * Returns a broken plan without the steps that no longer apply and with at most one new step, or
   * null. It must cost no more than the old plan would have, or be provably the cheapest.
   *
   * @param begun the action under way, if any, which leads from {@code now} to {@code from}
   */
  @Nullable List<Action> mend(
      List<Action> begun,
      List<Action> steps,
      StateView now,
      StateView from,
      PreparedGoal prepared) {
    Condition goal = prepared.goal().condition();
    double least = prepared.model().lowerBound(now) - new Plan(begun).cost(prepared.task(), now);
    if (least == NEVER) {
      return null;
    }
    double allowed = Math.max(least, new Plan(steps).cost(prepared.task(), from));
    List<Action> actions = prepared.model().actions();
    long insertions = Math.min(MAX_INSERTIONS_TRIED, (steps.size() + 1L) * actions.size());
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

  private @Nullable List<Action> trim(
      List<Action> steps, int first, StateView from, Condition goal) {
    double cost = play(steps, first, NONE, from, goal, null);
    for (int skipped = first; skipped < steps.size(); skipped++) {
      if (isCheaper(play(steps, first, skipped, from, goal, null), cost)) {
        return trimmed(played(steps, first, skipped, from, goal), from, goal);
      }
    }
    return null;
  }

  private List<Action> trimmed(List<Action> steps, StateView from, Condition goal) {
    List<Action> shorter = trim(steps, 0, from, goal);
    return shorter == null ? steps : shorter;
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
      if (i != skipped && !prices.isBarred(action) && action.isApplicable(forecast.state())) {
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
