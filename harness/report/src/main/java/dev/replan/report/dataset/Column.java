package dev.replan.report.dataset;

import java.util.Locale;

/** The columns of an episodes file that are the same in every world. */
public enum Column {
  EPISODE,
  AGENT,
  CLASS,
  MAP,
  SEED,
  OUTCOME,
  SUCCESS,
  TIME,
  DELIBERATION,
  PLANNER_CALLS,
  TIMEOUT,
  ACTIONS,
  ELAPSED,
  REPEAT,
  UNSOLVABLE_CALLS,
  GAVE_UP_CALLS,
  FAILED_CALLS,
  DROPPED_PLANS,
  RULES;

  /** Returns the name in the file's header. */
  public String heading() {
    return name().toLowerCase(Locale.ROOT);
  }
}
