package dev.replan.planning;

/** A planner prepared for one task. It belongs to one thread and answers many calls. */
@FunctionalInterface
public interface Solver extends AutoCloseable {
  /** Looks for a plan from any state, including one that the task's start cannot lead to. */
  Answer solve(State from, Budget budget);

  /**
   * Forgets what earlier calls taught, so that later answers and efforts are those of a fresh
   * solver. The harness calls this between episodes.
   */
  default void forget() {}

  @Override
  default void close() {}
}
