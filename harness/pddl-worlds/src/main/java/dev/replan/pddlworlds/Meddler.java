package dev.replan.pddlworlds;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.MutableState;
import dev.replan.planning.Solver;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.Estimator;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.worlds.kit.Draws;
import dev.replan.worlds.kit.Lever;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Changes a world by performing the domain's own actions. It goes by the length of a plan that
 * ignores deletes, which is a property of the state alone.
 */
final class Meddler implements Lever.Pull {
  /**
   * How many moves a change makes at most. An agent takes one step at a time in a task of any size,
   * so the same number of moves slows it by about the same share in all.
   */
  private static final int HANDS = 10;

  private static final int MOST_ESTIMATES = 50;
  private static final int MOST_SEARCHES = 2;
  private static final Budget SEARCH = Budget.unlimited().withEvaluations(500);
  private static final int OUT_OF_REACH = Integer.MAX_VALUE;

  private record Candidate(long place, Action action) {}

  private final Task task;
  private final boolean isReckless;
  private final Pool<Estimator> estimators;
  private final Pool<Solver> solvers;

  /** Takes a task with an action for every outcome. */
  Meddler(Task task, boolean isReckless) {
    this.task = task;
    this.isReckless = isReckless;
    this.estimators = new Pool<>(() -> new Estimator(task));
    this.solvers = new Pool<>(() -> new GoapPlanner().prepare(task));
  }

  List<Lever> levers() {
    return Collections.nCopies(HANDS, new Lever.Happening(Lever.Mood.ANY, state -> true, this));
  }

  @Override
  public void apply(StateView before, MutableState after, boolean friendly, Draws draws) {
    int distance = distance(before);
    MutableState next = before.mutableCopy();
    int searches = 0;
    for (Action action : candidates(before, draws.nextLong())) {
      task.apply(action, before, next);
      int then = distance(next);
      boolean suits = friendly ? then < distance : then > distance;
      if (suits
          && (isReckless
              || (then != OUT_OF_REACH
                  && (canUndo(next, before) || (searches++ < MOST_SEARCHES && hasPlan(next)))))) {
        after.load(next);
        return;
      }
    }
  }

  /** Says whether an action that is under way cannot end in a dead end from this state. */
  boolean spares(Action underWay, StateView state) {
    if (isReckless || !underWay.isApplicable(state)) {
      return true;
    }
    State after = task.apply(underWay, state);
    return canUndo(after, state) || hasPlan(after);
  }

  /** Each action has its own place, so that agents in like states meet like moves. */
  private List<Action> candidates(StateView state, long order) {
    return task.actions().stream()
        .filter(action -> action.isApplicable(state))
        .map(action -> new Candidate(Draws.derive(order, action.name()), action))
        .sorted(Comparator.comparingLong(Candidate::place))
        .limit(MOST_ESTIMATES)
        .map(Candidate::action)
        .toList();
  }

  private int distance(StateView state) {
    return estimators.with(estimator -> estimator.estimate(state)).orElse(OUT_OF_REACH);
  }

  private boolean canUndo(StateView state, StateView earlier) {
    MutableState back = state.mutableCopy();
    for (Action action : task.actions()) {
      if (action.isApplicable(state)) {
        task.apply(action, state, back);
        if (back.sameAs(earlier)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasPlan(StateView state) {
    return solvers.with(solver -> solver.solve(state.snapshot(), SEARCH)) instanceof Answer.Solved;
  }
}
