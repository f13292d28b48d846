package dev.replan.planning.search.engine;

import dev.replan.planning.Action;
import dev.replan.planning.search.ints.IntList;
import java.util.List;

/** A graph whose nodes are packed into words, and whose edges are numbered operators. */
public interface Space {
  /** Returns the length of a node. */
  int words();

  /** Sets the state that plans start from, and computes its derived facts in place. */
  void start(long[] state);

  /** Returns the number of nodes that a search begins with. */
  int roots();

  /** Writes a root to {@code node}, or returns false if this search has no use for it. */
  boolean root(int index, long[] state, long[] node);

  /** Returns whether the path to a node is a plan. */
  boolean isGoal(long[] node);

  /** Replaces the contents of {@code out} with the operators that may lead on, in rising order. */
  void listOperators(long[] node, IntList out);

  /** Follows a listed operator to another array. Returns its cost, or infinity for no edge. */
  double follow(int operator, long[] node, long[] next);

  /** Returns false once rounding may have hidden an edge. A search then proves nothing. */
  default boolean isExact() {
    return true;
  }

  /** Returns which nodes make others useless. */
  Dominance dominance();

  /** Turns the operators from a root to a goal into a plan's steps. */
  List<Action> steps(IntList path);
}
