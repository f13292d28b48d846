package dev.replan.planning.search;

import java.util.Arrays;

/** A priority queue of ints under small whole keys: lowest key first, then oldest first. */
final class BucketQueue {
  private static final int END = -1;

  private int[] first = new int[0];
  private int[] last = new int[0];
  private final IntList items = new IntList();
  private final IntList next = new IntList();
  private int lowest = Integer.MAX_VALUE;
  private int highest = -1;
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int key, int item) {
    if (key >= first.length) {
      int known = first.length;
      first = Arrays.copyOf(first, 2 * key + 16);
      last = Arrays.copyOf(last, first.length);
      Arrays.fill(first, known, first.length, END);
    }
    int entry = items.size();
    items.add(item);
    next.add(END);
    if (first[key] == END) {
      first[key] = entry;
    } else {
      next.set(last[key], entry);
    }
    last[key] = entry;
    lowest = Math.min(lowest, key);
    highest = Math.max(highest, key);
    size++;
  }

  int remove() {
    while (first[lowest] == END) {
      lowest++;
    }
    int entry = first[lowest];
    first[lowest] = next.get(entry);
    size--;
    return items.get(entry);
  }

  void clear() {
    if (lowest <= highest) {
      Arrays.fill(first, lowest, highest + 1, END);
    }
    items.clear();
    next.clear();
    lowest = Integer.MAX_VALUE;
    highest = -1;
    size = 0;
  }

  long bytes() {
    return items.bytes() + next.bytes();
  }
}
