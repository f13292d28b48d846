package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.IntList;
import org.jspecify.annotations.Nullable;

/**
 * One search from one state, in short steps. {@link SearchRun} takes the steps and watches time and
 * memory between them. Where a slice ends must make no difference to the steps that follow.
 *
 * <p>An algorithm is made for each search, so an idle searcher holds none of its memory.
 */
public interface Algorithm {
  /** Takes a step. Returns null to be called again, as it may also be after a pause. */
  @Nullable SearchEnd step();

  /** Returns the memory that it may need at this size. Spare capacity must not count. */
  long bytes();

  /** Gives back all that it has borrowed. It is called once, and last. */
  void release();

  /** Frees memory by giving up some part of the search, and returns whether it could. */
  default boolean shed() {
    return false;
  }

  /** Returns the best path that it holds while it looks for a better one. */
  default @Nullable IntList best() {
    return null;
  }
}
