package dev.replan.planning.search;

import java.util.Arrays;

/**
 * The states that a search has reached. One makes another useless if it covers it (see {@link
 * Dominance}) and was reached at no higher cost. A search that ignores costs gives them all as 0.
 */
final class SeenStates {
  static final int NONE = -1;

  /** Bounds the cost of one look-up. Older states of a group are still found when equal. */
  private static final int MAX_COMPARISONS = 64;

  private final Dominance dominance;
  private final int words;
  private final long[] groupMask;
  private final long[] everything;
  private final HashChains groups = new HashChains();
  private final HashChains equals = new HashChains();
  private final IntList parents = new IntList();
  private final IntList actions = new IntList();
  private long[] states;
  private double[] costs = new double[16];
  private boolean[] superseded = new boolean[costs.length];

  SeenStates(Dominance dominance) {
    this.dominance = dominance;
    groupMask = dominance.groupMask();
    words = groupMask.length;
    everything = new long[words];
    Arrays.fill(everything, -1L);
    states = new long[costs.length * words];
  }

  /** Adds a state and returns its number, or {@link #NONE} if it is useless. */
  int add(long[] state, int parent, int action, double cost) {
    int group = Bits.hash(state, groupMask);
    int comparisons = 0;
    int node = groups.first(group);
    for (; node != NONE && comparisons++ < MAX_COMPARISONS; node = groups.next(node)) {
      if (yieldsTo(node, state, cost)) {
        return NONE;
      }
    }
    int hash = Bits.hash(state, everything);
    if (node != NONE) {
      for (node = equals.first(hash); node != NONE; node = equals.next(node)) {
        if (yieldsTo(node, state, cost)) {
          return NONE;
        }
      }
    }
    groups.add(group);
    equals.add(hash);
    return append(state, parent, action, cost);
  }

  /** Returns whether a node makes a state useless, and otherwise notes if the reverse holds. */
  private boolean yieldsTo(int node, long[] state, double cost) {
    if (costs[node] <= cost && dominance.covers(states, node * words, state, 0)) {
      return true;
    }
    if (cost <= costs[node] && dominance.covers(state, 0, states, node * words)) {
      superseded[node] = true;
    }
    return false;
  }

  private int append(long[] state, int parent, int action, double cost) {
    int node = parents.size();
    if (node == costs.length) {
      states = Arrays.copyOf(states, 2 * node * words);
      superseded = Arrays.copyOf(superseded, 2 * node);
      costs = Arrays.copyOf(costs, 2 * node);
    }
    System.arraycopy(state, 0, states, node * words, words);
    costs[node] = cost;
    superseded[node] = false;
    parents.add(parent);
    actions.add(action);
    return node;
  }

  /** Returns whether a later state has made this one useless. */
  boolean isSuperseded(int node) {
    return superseded[node];
  }

  int action(int node) {
    return actions.get(node);
  }

  int parent(int node) {
    return parents.get(node);
  }

  double cost(int node) {
    return costs[node];
  }

  void load(int node, long[] out) {
    System.arraycopy(states, node * words, out, 0, words);
  }

  /** Returns the actions that lead from the first state to this one. */
  IntList pathTo(int node) {
    IntList backwards = new IntList();
    for (int at = node; parents.get(at) != NONE; at = parents.get(at)) {
      backwards.add(actions.get(at));
    }
    IntList path = new IntList();
    while (!backwards.isEmpty()) {
      path.add(backwards.removeLast());
    }
    return path;
  }

  void clear() {
    parents.clear();
    actions.clear();
    groups.clear();
    equals.clear();
  }

  long bytes() {
    long perNode = (long) words * Long.BYTES + Double.BYTES + 2 * Integer.BYTES + 1;
    return parents.size() * perNode + groups.bytes() + equals.bytes();
  }
}
