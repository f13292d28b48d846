package dev.replan.planning.search;

import java.util.Arrays;

/**
 * Finds the entries that have a given hash, newest first. Entries are numbered in the order of
 * their arrival. The order of a chain does not depend on the size of the table.
 */
final class HashChains {
  static final int END = -1;

  private int[] newest = emptyTable(256);
  private final IntList hashes = new IntList();
  private final IntList older = new IntList();

  void add(int hash) {
    if (2 * hashes.size() == newest.length) {
      newest = emptyTable(2 * newest.length);
      for (int entry = 0; entry < hashes.size(); entry++) {
        link(entry);
      }
    }
    hashes.add(hash);
    older.add(END);
    link(hashes.size() - 1);
  }

  int first(int hash) {
    return skipTo(hash, newest[hash & (newest.length - 1)]);
  }

  int next(int entry) {
    return skipTo(hashes.get(entry), older.get(entry));
  }

  void clear() {
    while (!hashes.isEmpty()) {
      newest[hashes.removeLast() & (newest.length - 1)] = END;
    }
    older.clear();
  }

  long bytes() {
    return 2 * hashes.bytes() + 2 * older.bytes();
  }

  private int skipTo(int hash, int from) {
    int entry = from;
    while (entry != END && hashes.get(entry) != hash) {
      entry = older.get(entry);
    }
    return entry;
  }

  private void link(int entry) {
    int slot = hashes.get(entry) & (newest.length - 1);
    older.set(entry, newest[slot]);
    newest[slot] = entry;
  }

  private static int[] emptyTable(int size) {
    int[] table = new int[size];
    Arrays.fill(table, END);
    return table;
  }
}
