package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Policy;
import org.jspecify.annotations.Nullable;

/** The reactive rule of a world that has none: meet more of the goal in one step, or wait. */
final class GoalCounting implements Policy {
  private final Task task;
  private final StateView state;
  private final MutableState after;

  GoalCounting(Task task, StateView state) {
    this.task = task;
    this.state = state;
    this.after = state.mutableCopy();
  }

  @Override
  public @Nullable Action choose() {
    Action best = null;
    int most = goalsMet(state);
    for (Action action : task.actions()) {
      if (action.isApplicable(state)) {
        task.apply(action, state, after);
        int met = goalsMet(after);
        if (met > most) {
          best = action;
          most = met;
        }
      }
    }
    return best;
  }

  private int goalsMet(StateView in) {
    int met = 0;
    for (Condition goal : task.goal().conjuncts()) {
      met += goal.holds(in) ? 1 : 0;
    }
    return met;
  }
}
