package dev.replan.planning;

import java.util.List;
import java.util.Map;

/**
 * A way of solving tasks. It is immutable and shared between threads. The harness finds
 * implementations with {@link java.util.ServiceLoader}.
 */
public interface Planner {
  /** Returns the name that commands and experiment files use. */
  String name();

  /** Returns one line for the list of planners. */
  default String description() {
    return "";
  }

  /**
   * Does the work that all calls on a task share. A task that this planner cannot express gives a
   * solver that answers {@link Answer.Failed}.
   */
  Solver prepare(Task task);

  /**
   * Returns whether the same calls always get the same answers and efforts. Then thinking has a
   * modelled price by default, and a replay needs no record of the calls.
   */
  default boolean isRepeatable() {
    return false;
  }

  /** Returns whether each {@link Answer#effort()} counts the states evaluated. */
  default boolean countsEffort() {
    return true;
  }

  /** Lists what {@link #configure} accepts. */
  default List<Option> options() {
    return List.of();
  }

  /**
   * Returns this planner with some of its {@link #options()} changed.
   *
   * @throws IllegalArgumentException if a value is wrong; the message is shown to the user
   */
  default Planner configure(Map<String, String> values) {
    return this;
  }

  /** A setting of a planner. */
  record Option(String name, String defaultValue, String help) {}
}
