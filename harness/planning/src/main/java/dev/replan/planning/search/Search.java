package dev.replan.planning.search;

import dev.replan.planning.Answer;

/** An algorithm, ready for one task, that runs from packed states. */
interface Search {
  /** Looks for a plan without changing {@code start}. */
  Answer run(long[] start, Meter meter);

  /** Forgets what earlier runs taught. */
  default void forget() {}
}
