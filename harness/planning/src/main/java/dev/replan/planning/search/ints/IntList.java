package dev.replan.planning.search.ints;

import java.util.Arrays;

/** A growing list of ints, without boxing. */
public final class IntList {
  /** An array doubles, and the old one lives until it is copied: three times what is in use. */
  public static final int GROWTH = 3;

  private int[] items = new int[8];
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int get(int index) {
    return items[index];
  }

  public void set(int index, int item) {
    items[index] = item;
  }

  public void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  public int removeLast() {
    return items[--size];
  }

  public void clear() {
    size = 0;
  }

  public void truncate(int length) {
    size = length;
  }

  public void sort() {
    Arrays.sort(items, 0, size);
  }

  public void reverse() {
    for (int low = 0; low < size / 2; low++) {
      int item = items[low];
      items[low] = items[size - 1 - low];
      items[size - 1 - low] = item;
    }
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  /** Returns the most memory that a list of this size can need. */
  public long bytes() {
    return (long) GROWTH * Integer.BYTES * size;
  }
}
