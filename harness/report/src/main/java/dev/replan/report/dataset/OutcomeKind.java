package dev.replan.report.dataset;

/** How an episode ended. */
public enum OutcomeKind {
  SUCCESS,
  TIMEOUT,
  /** A world's own way to lose, or a loss for which the file gives no reason. */
  FAILURE,
  /** An exception ended it. That is a loss, so that no agent gains by crashing. */
  ERROR
}
