package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import java.util.List;

/** A graph for {@link AStar}, whose nodes are packed into words. It belongs to one search. */
interface Space {
  int words();

  int operators();

  /** Sets the state that plans start from, and returns the number of root nodes. */
  int start(StateView from);

  /** Does one bounded piece of the work that estimates need, or returns false if none is left. */
  default boolean warmUp() {
    return false;
  }

  /** Writes a root to {@code node}, or returns false if this search has no use for it. */
  boolean root(int index, long[] node);

  /** Moves to a node, and returns whether the path to it is a plan. */
  boolean visit(long[] node);

  /** Follows an edge from the visited node and returns its cost, or infinity if there is none. */
  double follow(int operator, long[] node, long[] next);

  /** Returns a lower bound on the cost from a node to the end, or infinity at a dead end. */
  double estimate(long[] node);

  /** Looks for a proof that no plan exists. It is too slow to be worth it in a short search. */
  boolean isHopeless();

  /** Turns the operators from a root to the end into a plan's steps. */
  List<Action> steps(int[] path);
}
