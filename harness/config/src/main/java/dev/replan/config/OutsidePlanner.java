package dev.replan.config;

import dev.replan.planning.Planner;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.nio.file.Path;
import java.util.Map;

/** A planner that rests on something outside Replan, such as a program. */
public interface OutsidePlanner extends Planner, OutsideCode {
  /** Returns this planner, keeping the files of its failed calls below a folder. */
  default OutsidePlanner keepingFailuresIn(Path folder) {
    return this;
  }

  /** Deletes the files of failed calls that were kept in a temporary folder. */
  default void forgetFailures() {}

  /** Prepares for a task that was made from files, which are given by their role. */
  default Solver prepare(Task task, Map<String, String> sources) {
    return prepare(task);
  }

  /** Does what this thread's next call should not be timed for, such as starting a process. */
  default void standBy() {}
}
