package dev.replan.planning.search;

import java.util.Arrays;
import java.util.List;

/**
 * Lists of ints laid end to end: row {@code r} runs from {@code start[r]} to {@code start[r+1]}.
 */
final class Rows {
  final int[] start;
  final int[] items;

  private Rows(int[] start, int[] items) {
    this.start = start;
    this.items = items;
  }

  static Rows of(List<int[]> rows) {
    int[] start = new int[rows.size() + 1];
    for (int row = 0; row < rows.size(); row++) {
      start[row + 1] = start[row] + rows.get(row).length;
    }
    int[] items = new int[start[rows.size()]];
    for (int row = 0; row < rows.size(); row++) {
      System.arraycopy(rows.get(row), 0, items, start[row], rows.get(row).length);
    }
    return new Rows(start, items);
  }

  /** Returns rows that list, for each key below {@code count}, the positions that hold it. */
  static Rows byKey(int[] keys, int count) {
    int[] start = new int[keys.length + 1];
    for (int row = 0; row < start.length; row++) {
      start[row] = row;
    }
    return new Rows(start, keys).inverse(count);
  }

  int count() {
    return start.length - 1;
  }

  int[] row(int row) {
    return Arrays.copyOfRange(items, start[row], start[row + 1]);
  }

  int length(int row) {
    return start[row + 1] - start[row];
  }

  /** Returns rows that list, for each item below {@code count}, the rows that hold it. */
  Rows inverse(int count) {
    int[] first = new int[count + 1];
    for (int item : items) {
      first[item + 1]++;
    }
    for (int item = 0; item < count; item++) {
      first[item + 1] += first[item];
    }
    int[] next = first.clone();
    int[] rows = new int[items.length];
    for (int row = 0; row < count(); row++) {
      for (int i = start[row]; i < start[row + 1]; i++) {
        rows[next[items[i]]++] = row;
      }
    }
    return new Rows(first, rows);
  }

  /** Returns the rows that are not empty, among the first {@code limit}, as a set. */
  long[] occupied(int limit) {
    long[] set = new long[Bits.wordsFor(limit)];
    for (int row = 0; row < limit; row++) {
      if (length(row) > 0) {
        Bits.set(set, row);
      }
    }
    return set;
  }
}
