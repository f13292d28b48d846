package dev.replan.planning.search.engine;

import dev.replan.planning.Answer;
import dev.replan.planning.search.ints.IntList;

/** Why an {@link Algorithm} takes no further step. */
public sealed interface SearchEnd {
  SearchEnd EXHAUSTED = new Exhausted();

  /** The operators that lead from a root to the goal. */
  record Found(IntList operators) implements SearchEnd {}

  /** Proof that no path is left to find. */
  record Exhausted() implements SearchEnd {}

  /** The slice is over, or with {@code MEMORY} and {@code INCOMPLETE} the algorithm gives up. */
  record Stopped(Answer.Limit limit) implements SearchEnd {
    public boolean isPause() {
      return limit != Answer.Limit.MEMORY && limit != Answer.Limit.INCOMPLETE;
    }
  }
}
