package dev.replan.planning.search.crafting;

import org.jspecify.annotations.Nullable;

/**
 * The end of a plan: some goes of a chore, and then the rest. The last batch is the goal.
 *
 * @param place that of the chore, or if any will do that of the rest
 * @param cost of all from here on
 */
record ChoreBatch(Chore chore, int times, int place, double cost, @Nullable ChoreBatch rest) {
  int exit() {
    return chore.exitFrom(place);
  }
}
