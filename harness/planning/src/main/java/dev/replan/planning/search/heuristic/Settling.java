package dev.replan.planning.search.heuristic;

/** The order in which a relaxed plan's atoms are settled. Searches gain from trying several. */
public enum Settling {
  /** The fastest. An atom gets the best supporter found by its turn. */
  BREADTH_FIRST,
  /** As in h-add, where the first of equally cheap supporters wins. */
  CHEAPEST_EARLY,
  /** The same, but the last wins, which tends to be the one that needs the most. */
  CHEAPEST_LATE,
  /** Counts once the way that an operator's needs share. See {@link Relaxation#isJourney}. */
  BY_DETOURS
}
