package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.List;

/** Plays a plan forward from a state without allocating, since that happens at every change. */
public final class PlanChecker {
  /** Returned for a plan that reaches the goal. */
  public static final int SOUND = -1;

  private final Task task;
  private final MutableState[] scratch;

  public PlanChecker(Task task) {
    this.task = task;
    this.scratch = new MutableState[] {task.initial().mutableCopy(), task.initial().mutableCopy()};
  }

  /**
   * Returns the index of the first step from {@code next} on that cannot be taken, the plan's
   * length if it ends short of the goal, or {@link #SOUND}.
   */
  public int firstBreak(List<Action> steps, int next, StateView from) {
    StateView state = from;
    for (int i = next; i < steps.size(); i++) {
      Action step = steps.get(i);
      if (!step.isApplicable(state)) {
        return i;
      }
      task.apply(step, state, scratch[i % 2]);
      state = scratch[i % 2];
    }
    return task.goal().holds(state) ? SOUND : steps.size();
  }
}
