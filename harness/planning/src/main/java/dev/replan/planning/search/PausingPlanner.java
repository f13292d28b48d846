package dev.replan.planning.search;

import dev.replan.planning.Planner;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Resumable;

/** A planner whose searches can stop at the end of a slice and go on in the next. */
public interface PausingPlanner extends Planner {
  /**
   * Prepares a task, and returns a search of it for one thread.
   *
   * @throws IllegalArgumentException naming a feature of the task that it cannot express
   */
  Resumable newSearch(Task task);

  @Override
  default boolean isRepeatable() {
    return true;
  }
}
