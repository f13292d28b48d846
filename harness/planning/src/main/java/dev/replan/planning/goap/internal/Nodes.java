package dev.replan.planning.goap.internal;

import java.util.Arrays;

/** The nodes of a search, numbered in order of arrival, each with its cheapest known path. */
final class Nodes {
  static final int NONE = -1;

  private static final int FIRST_CAPACITY = 32;
  private static final int KEPT_CAPACITY = 1024;

  private final int words;
  private long[] keys = {};
  private double[] costs = {};
  private int[] parents = {};
  private int[] operators = {};

  /** An open-addressing table of node numbers plus one, at most half full. */
  private int[] slots = {};

  private int size;

  Nodes(int words) {
    this.words = words;
    resize(FIRST_CAPACITY);
  }

  /** Forgets every node, and gives back the memory of a large search. */
  void clear() {
    size = 0;
    if (costs.length > KEPT_CAPACITY) {
      resize(FIRST_CAPACITY);
    } else {
      Arrays.fill(slots, 0);
    }
  }

  int size() {
    return size;
  }

  /** Returns the number of a node. A new one has no path yet, at infinite cost. */
  int intern(long[] key) {
    if (size == costs.length) {
      resize(2 * size);
    }
    int slot = firstSlot(key, 0);
    for (; slots[slot] != 0; slot = nextSlot(slot)) {
      if (matches(slots[slot] - 1, key)) {
        return slots[slot] - 1;
      }
    }
    copy(key, 0, keys, size * words);
    costs[size] = Double.POSITIVE_INFINITY;
    slots[slot] = size + 1;
    return size++;
  }

  void load(int node, long[] key) {
    copy(keys, node * words, key, 0);
  }

  double cost(int node) {
    return costs[node];
  }

  void link(int node, int parent, int operator, double cost) {
    parents[node] = parent;
    operators[node] = operator;
    costs[node] = cost;
  }

  /** Returns the operators that lead from a root to a node. */
  int[] path(int last) {
    int length = 0;
    for (int node = last; parents[node] != NONE; node = parents[node]) {
      length++;
    }
    int[] path = new int[length];
    for (int node = last; parents[node] != NONE; node = parents[node]) {
      path[--length] = operators[node];
    }
    return path;
  }

  /** Most game states are one word long, for which {@code arraycopy} costs more than it saves. */
  private void copy(long[] source, int from, long[] target, int to) {
    if (words == 1) {
      target[to] = source[from];
    } else {
      System.arraycopy(source, from, target, to, words);
    }
  }

  private boolean matches(int node, long[] key) {
    return words == 1
        ? keys[node] == key[0]
        : Arrays.equals(keys, node * words, (node + 1) * words, key, 0, words);
  }

  private int firstSlot(long[] source, int offset) {
    long hash = Prices.mix(source[offset]);
    for (int i = 1; i < words; i++) {
      hash = Prices.mix(hash + source[offset + i]);
    }
    return (int) hash & (slots.length - 1);
  }

  private int nextSlot(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  private void resize(int capacity) {
    keys = Arrays.copyOf(keys, capacity * words);
    costs = Arrays.copyOf(costs, capacity);
    parents = Arrays.copyOf(parents, capacity);
    operators = Arrays.copyOf(operators, capacity);
    slots = new int[2 * capacity];
    for (int node = 0; node < size; node++) {
      int slot = firstSlot(keys, node * words);
      while (slots[slot] != 0) {
        slot = nextSlot(slot);
      }
      slots[slot] = node + 1;
    }
  }
}
