package dev.replan.pddl.ground;

import java.util.Arrays;

/** A list of numbers that only grows. */
final class GrowingInts {
  private int[] items = new int[4];
  private int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  int get(int position) {
    return items[position];
  }

  /** Counts the items below a bound, in a list that is strictly ascending. */
  int countBelow(int bound) {
    if (size == 0 || bound <= items[0]) {
      return 0;
    }
    if (bound > items[size - 1]) {
      return size;
    }
    int found = Arrays.binarySearch(items, 0, size, bound);
    return found >= 0 ? found : -found - 1;
  }
}
