package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays actions through in thought, without allocating. */
final class Forecast {
  private final Task task;
  private MutableState state;
  private MutableState spare;
  private long played;

  Forecast(Task task) {
    this.task = task;
    this.state = task.initial().mutableCopy();
    this.spare = state.mutableCopy();
  }

  void restart(StateView from) {
    state.load(from);
  }

  StateView state() {
    return state;
  }

  /** Returns the actions played so far, which is the work of checking and healing plans. */
  long played() {
    return played;
  }

  void apply(Action action) {
    played++;
    MutableState before = state;
    task.apply(action, before, spare);
    state = spare;
    spare = before;
  }

  /** Says what goes wrong with a course from step {@code first} on, or returns null. */
  @Nullable String findFlaw(Course course, int first, StateView from) {
    restart(from);
    for (int i = first; i < course.steps().size(); i++) {
      Course.Step step = course.steps().get(i);
      List<Condition> needs = step.needs();
      for (int j = 0; j < needs.size(); j++) {
        if (!needs.get(j).holds(state)) {
          return step.blame(j);
        }
      }
      apply(step.action());
      if (!step.promise().holds(state)) {
        return shortfall(step, state);
      }
    }
    return null;
  }

  static String shortfall(Course.Step step, StateView after) {
    return step.action()
        + " would not bring about "
        + ConditionAnalysis.unmet(step.promise(), after);
  }
}
