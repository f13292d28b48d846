package dev.replan.planning.goap.internal;

import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.space.Prices;

/** A task prepared for search in one direction. It is immutable, so threads share it. */
public interface Model {
  /**
   * Returns a search for one thread.
   *
   * @param weight what estimates are multiplied by; 1 gives cheapest plans
   * @param maxStates how many states a search may keep before it gives up
   */
  Resumable newSearch(Prices prices, double weight, long maxStates);
}
