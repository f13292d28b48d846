package dev.replan.planning.internal.search;

import java.util.Arrays;

/** Packed states, numbered in the order of their arrival, and the step that led to each. */
final class StatePool {
  static final int NONE = -1;

  private final int words;
  private long[] pool;
  private final IntList parents = new IntList();
  private final IntList actions = new IntList();

  StatePool(int words) {
    this.words = words;
    pool = new long[16 * words];
  }

  int size() {
    return parents.size();
  }

  int add(long[] state, int parent, int action) {
    int offset = size() * words;
    if (offset == pool.length) {
      pool = Arrays.copyOf(pool, 2 * offset);
    }
    System.arraycopy(state, 0, pool, offset, words);
    parents.add(parent);
    actions.add(action);
    return size() - 1;
  }

  void load(int node, long[] out) {
    System.arraycopy(pool, node * words, out, 0, words);
  }

  boolean equals(int node, long[] state) {
    return Arrays.equals(pool, node * words, (node + 1) * words, state, 0, words);
  }

  boolean covers(int node, long[] state, Dominance dominance) {
    return dominance.covers(pool, node * words, state);
  }

  /** Records a better way to reach a state. */
  void reroute(int node, int parent, int action) {
    parents.set(node, parent);
    actions.set(node, action);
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
  }

  long bytes() {
    return (long) size() * words * Long.BYTES + parents.bytes() + actions.bytes();
  }
}
