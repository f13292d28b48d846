package dev.replan.planning.search;

import java.util.Arrays;

/** A growing list of ints, without boxing. */
final class IntList {
  private int[] items = new int[8];
  private int size;

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  int get(int index) {
    return items[index];
  }

  void set(int index, int item) {
    items[index] = item;
  }

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  int removeLast() {
    return items[--size];
  }

  void clear() {
    size = 0;
  }

  void truncate(int length) {
    size = length;
  }

  void sort() {
    Arrays.sort(items, 0, size);
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  long bytes() {
    return (long) Integer.BYTES * size;
  }
}
