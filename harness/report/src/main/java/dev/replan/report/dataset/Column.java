package dev.replan.report.dataset;

import java.util.Locale;

/** The columns of an episodes file that the analysis reads. */
public enum Column {
  EPISODE,
  AGENT,
  CLASS,
  MAP,
  DELAY,
  IMPACT,
  FRIENDLINESS,
  SEED,
  OUTCOME,
  SUCCESS,
  TIME,
  DELIBERATION,
  PLANNER_CALLS,
  TIMEOUT,
  ELAPSED,
  UNSOLVABLE_CALLS,
  GAVE_UP_CALLS,
  FAILED_CALLS,
  DROPPED_PLANS;

  /** Returns the name in the file's header. */
  public String heading() {
    return name().toLowerCase(Locale.ROOT);
  }
}
