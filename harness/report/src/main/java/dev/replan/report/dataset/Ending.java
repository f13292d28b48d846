package dev.replan.report.dataset;

/** How an episode ended. */
public enum Ending {
  SUCCESS,
  TIMEOUT,
  /** A world's own way to lose, or a loss for which the file gives no reason. */
  FAILURE,
  /** An exception in the harness or the agent, which says nothing of the agent's skill. */
  ERROR
}
