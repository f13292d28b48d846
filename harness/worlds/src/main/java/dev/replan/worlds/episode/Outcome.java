package dev.replan.worlds.episode;

/** How an episode ended. */
public enum Outcome {
  SUCCESS,
  TIMEOUT,
  /** The world's own way to lose. */
  FAILURE,
  /** An exception in the agent, its planner or the world. It counts as a loss. */
  ERROR
}
