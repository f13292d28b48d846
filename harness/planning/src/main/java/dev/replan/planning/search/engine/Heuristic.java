package dev.replan.planning.search.engine;

/** An estimate of the way from a node to the goal, for one search at a time. */
public interface Heuristic {
  /** The estimate that proves a node to have no path to the goal. */
  double DEAD_END = Double.POSITIVE_INFINITY;

  /** How much an estimate speaks for an operator, from most to least. */
  enum Advice {
    /** The estimate counts on this very operator. */
    PLANNED,
    /** It achieves something that the estimate counts on. */
    HELPFUL,
    NONE
  }

  /** Estimates a node, given also as its words. The registry has the path that led to it. */
  double estimate(long[] state, int node, StateRegistry nodes);

  /** Begins a search from a state. */
  default void start(long[] state) {}

  /** Returns whether {@link #prepare} has work left that estimates need. */
  default boolean isPreparing() {
    return false;
  }

  /** Does a bounded piece of that work. */
  default void prepare() {}

  /** Announces that so many children of one state are about to be estimated. */
  default void expect(long[] parent, int children) {}

  /** Judges an operator that applies in the node last estimated. */
  default Advice advise(int operator) {
    return Advice.NONE;
  }

  /** Returns the memory that it keeps for the nodes of this search; see {@link Algorithm#bytes}. */
  default long bytes() {
    return 0;
  }

  /** Looks for a proof that the start has no plan. It may be too slow for a short search. */
  default boolean isHopeless() {
    return false;
  }
}
