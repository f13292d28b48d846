package dev.replan.planning.search;

import java.util.Arrays;

/** A binary heap of search nodes: lowest total first, then lowest estimate, then newest. */
final class NodeQueue {
  private double[] totals = new double[64];
  private float[] estimates = new float[64];
  private int[] nodes = new int[64];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int node, double total, double estimate) {
    if (size + 1 == nodes.length) {
      totals = Arrays.copyOf(totals, 2 * nodes.length);
      estimates = Arrays.copyOf(estimates, totals.length);
      nodes = Arrays.copyOf(nodes, totals.length);
    }
    int at = size++;
    // The slot past the end holds the entry while it looks for its place.
    totals[size] = total;
    estimates[size] = (float) estimate;
    nodes[size] = node;
    for (; at > 0 && precedes(size, (at - 1) / 2); at = (at - 1) / 2) {
      move((at - 1) / 2, at);
    }
    move(size, at);
  }

  int remove() {
    int first = nodes[0];
    size--;
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(child + 1, child)) {
        child++;
      }
      if (precedes(size, child)) {
        break;
      }
      move(child, at);
      at = child;
    }
    move(size, at);
    return first;
  }

  long bytes() {
    return (long) size * (Double.BYTES + Float.BYTES + Integer.BYTES);
  }

  private boolean precedes(int a, int b) {
    if (totals[a] != totals[b]) {
      return totals[a] < totals[b];
    }
    return estimates[a] != estimates[b] ? estimates[a] < estimates[b] : nodes[a] > nodes[b];
  }

  private void move(int from, int to) {
    totals[to] = totals[from];
    estimates[to] = estimates[from];
    nodes[to] = nodes[from];
  }
}
