package dev.replan.planning.search.ints;

import java.util.Arrays;

/**
 * Finds the entries that have a given hash, newest first. Entries are numbered in the order of
 * their arrival. The order of a chain does not depend on the size of the table.
 */
public final class HashChains {
  public static final int END = -1;

  private static final int FIRST_CAPACITY = 32;

  /** Twice as long as there can be entries. */
  private int[] newest = emptyTable(2 * FIRST_CAPACITY);

  /** For each entry its hash, and then the entry before it in the same slot. */
  private int[] entries = new int[2 * FIRST_CAPACITY];

  private int size;

  public void add(int hash) {
    if (2 * size == newest.length) {
      newest = emptyTable(4 * size);
      entries = Arrays.copyOf(entries, 4 * size);
      for (int entry = 0; entry < size; entry++) {
        link(entry);
      }
    }
    entries[2 * size] = hash;
    link(size++);
  }

  public int first(int hash) {
    return skipTo(hash, newest[hash & (newest.length - 1)]);
  }

  public int next(int entry) {
    return skipTo(entries[2 * entry], entries[2 * entry + 1]);
  }

  public void clear() {
    while (size > 0) {
      newest[entries[2 * --size] & (newest.length - 1)] = END;
    }
  }

  public long bytes() {
    return 4L * IntList.GROWTH * Integer.BYTES * size;
  }

  private int skipTo(int hash, int from) {
    int entry = from;
    while (entry != END && entries[2 * entry] != hash) {
      entry = entries[2 * entry + 1];
    }
    return entry;
  }

  private void link(int entry) {
    int slot = entries[2 * entry] & (newest.length - 1);
    entries[2 * entry + 1] = newest[slot];
    newest[slot] = entry;
  }

  private static int[] emptyTable(int size) {
    int[] table = new int[size];
    Arrays.fill(table, END);
    return table;
  }
}
