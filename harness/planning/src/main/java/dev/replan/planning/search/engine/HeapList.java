package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.IntList;
import java.util.Arrays;

/** A binary heap: lowest key first, then lowest tie, then lowest item. */
public final class HeapList implements OpenList {
  private static final int FIRST_CAPACITY = 32;

  private double[] keys = new double[FIRST_CAPACITY];
  private double[] ties = new double[FIRST_CAPACITY];
  private int[] items = new int[FIRST_CAPACITY];
  private int size;

  @Override
  public void add(int item, double key, double tie) {
    if (size == items.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      ties = Arrays.copyOf(ties, 2 * size);
      items = Arrays.copyOf(items, 2 * size);
    }
    int hole = size++;
    while (hole > 0 && precedes(item, key, tie, (hole - 1) / 2)) {
      hole = fill(hole, (hole - 1) / 2);
    }
    put(hole, item, key, tie);
  }

  @Override
  public int first() {
    return items[0];
  }

  /** Returns the key of {@link #first}. */
  public double firstKey() {
    return keys[0];
  }

  @Override
  public void removeFirst() {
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
  }

  @Override
  public boolean isEmpty() {
    return size == 0;
  }

  @Override
  public void clear() {
    size = 0;
  }

  @Override
  public long bytes() {
    return (long) size * IntList.GROWTH * (2 * Double.BYTES + Integer.BYTES);
  }

  private boolean precedes(int entry, int other) {
    return precedes(items[entry], keys[entry], ties[entry], other);
  }

  private boolean precedes(int item, double key, double tie, int other) {
    if (key != keys[other]) {
      return key < keys[other];
    }
    return tie != ties[other] ? tie < ties[other] : item < items[other];
  }

  /** Moves an entry into a hole, and returns the hole that it leaves. */
  private int fill(int hole, int entry) {
    put(hole, items[entry], keys[entry], ties[entry]);
    return entry;
  }

  private void put(int hole, int item, double key, double tie) {
    items[hole] = item;
    keys[hole] = key;
    ties[hole] = tie;
  }
}
