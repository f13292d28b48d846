package dev.replan.planning.goap.internal;

import java.util.Arrays;

/** A binary heap of nodes: lowest priority first, then the longest path, then the oldest node. */
final class Frontier {
  private static final int FIRST_CAPACITY = 32;
  private static final int KEPT_CAPACITY = 1024;

  private double[] priorities = {};
  private double[] costs = {};
  private int[] nodes = {};
  private int size;

  void clear() {
    size = 0;
    if (nodes.length > KEPT_CAPACITY) {
      resize(FIRST_CAPACITY);
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Returns the cost that the first node was added with. */
  double firstCost() {
    return costs[0];
  }

  void add(int node, double priority, double cost) {
    if (size == nodes.length) {
      resize(Math.max(FIRST_CAPACITY, 2 * size));
    }
    int hole = size++;
    while (hole > 0 && precedes(node, priority, cost, (hole - 1) / 2)) {
      hole = fill(hole, (hole - 1) / 2);
    }
    put(hole, node, priority, cost);
  }

  int remove() {
    int first = nodes[0];
    int last = --size;
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && precedes(child + 1, child)) {
        child++;
      }
      if (precedes(last, child)) {
        break;
      }
      hole = fill(hole, child);
    }
    fill(hole, last);
    return first;
  }

  private boolean precedes(int entry, int other) {
    return precedes(nodes[entry], priorities[entry], costs[entry], other);
  }

  private boolean precedes(int node, double priority, double cost, int other) {
    if (priority != priorities[other]) {
      return priority < priorities[other];
    }
    return cost != costs[other] ? cost > costs[other] : node < nodes[other];
  }

  /** Moves an entry into a hole, and returns the hole that it leaves. */
  private int fill(int hole, int entry) {
    put(hole, nodes[entry], priorities[entry], costs[entry]);
    return entry;
  }

  private void put(int hole, int node, double priority, double cost) {
    nodes[hole] = node;
    priorities[hole] = priority;
    costs[hole] = cost;
  }

  private void resize(int capacity) {
    priorities = Arrays.copyOf(priorities, capacity);
    costs = Arrays.copyOf(costs, capacity);
    nodes = Arrays.copyOf(nodes, capacity);
  }
}
