package dev.replan.planning.search.ints;

import java.util.Arrays;
import java.util.List;

/**
 * Lists of ints laid end to end: row {@code r} runs from {@code start[r]} to {@code start[r+1]}.
 */
public final class Rows {
  public final int[] start;
  public final int[] items;

  private Rows(int[] start, int[] items) {
    this.start = start;
    this.items = items;
  }

  public static Rows of(List<int[]> rows) {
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
  public static Rows byKey(int[] keys, int count) {
    int[] start = new int[keys.length + 1];
    for (int row = 0; row < start.length; row++) {
      start[row] = row;
    }
    return new Rows(start, keys).inverse(count);
  }

  public int count() {
    return start.length - 1;
  }

  public int[] row(int row) {
    return Arrays.copyOfRange(items, start[row], start[row + 1]);
  }

  public int length(int row) {
    return start[row + 1] - start[row];
  }

  /** Returns rows that list, for each item below {@code count}, the rows that hold it. */
  public Rows inverse(int count) {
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

  /** Collects rows one after another. */
  public static final class Builder {
    private final IntList start = new IntList();
    private final IntList items = new IntList();

    public Builder() {
      start.add(0);
    }

    /** Adds an item to the row in hand. */
    public void add(int item) {
      items.add(item);
    }

    public void endRow() {
      start.add(items.size());
    }

    /** Adds a copy of a whole row. */
    public void addRow(Rows source, int row) {
      for (int i = source.start[row]; i < source.start[row + 1]; i++) {
        items.add(source.items[i]);
      }
      endRow();
    }

    public Rows build() {
      return new Rows(start.toArray(), items.toArray());
    }
  }

  /** Returns the rows that are not empty, among the first {@code limit}, as a set. */
  public long[] occupied(int limit) {
    long[] set = new long[Bits.wordsFor(limit)];
    for (int row = 0; row < limit; row++) {
      if (length(row) > 0) {
        Bits.set(set, row);
      }
    }
    return set;
  }
}
