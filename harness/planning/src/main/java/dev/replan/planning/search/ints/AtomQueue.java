package dev.replan.planning.search.ints;

import java.util.Arrays;

/** A binary heap of atoms under their costs, each pair packed into one long. */
public final class AtomQueue {
  private static final int ATOM_BITS = 27;
  public static final long MAX_COST = (1L << (Long.SIZE - 1 - ATOM_BITS)) - 1;

  private long[] heap = new long[64];
  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public void add(long cost, int atom) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size);
    }
    long entry = (cost << ATOM_BITS) | atom;
    int at = size++;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
  }

  public long lowestCost() {
    return heap[0] >>> ATOM_BITS;
  }

  /** Removes and returns the atom of lowest cost. */
  public int remove() {
    int atom = (int) (heap[0] & ((1L << ATOM_BITS) - 1));
    long entry = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1] < heap[child]) {
        child++;
      }
      if (heap[child] >= entry) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = entry;
    return atom;
  }

  public void clear() {
    size = 0;
  }
}
