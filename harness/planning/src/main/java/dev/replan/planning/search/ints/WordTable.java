package dev.replan.planning.search.ints;

import java.util.Arrays;

/** A growing list of rows of equally many words. It grows by pages, so it never copies much. */
public final class WordTable {
  private static final int PAGE_BITS = 15;

  private long[][] pages = {{}};
  private int words = 1;
  private int rowBits;
  private int rows;

  /** Drops all rows, and sets the length of those to come. */
  public void reset(int length) {
    words = Math.max(1, length);
    rowBits = Math.max(0, PAGE_BITS - (Integer.SIZE - Integer.numberOfLeadingZeros(words - 1)));
    rows = 0;
  }

  public int rows() {
    return rows;
  }

  /** Appends a copy of the start of an array, and returns the row's number. */
  public int add(long[] source) {
    int page = rows >>> rowBits;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
      Arrays.fill(pages, page, pages.length, new long[0]);
    }
    int offset = offset(rows);
    if (offset + words > pages[page].length) {
      int full = words << rowBits;
      pages[page] =
          Arrays.copyOf(pages[page], page > 0 ? full : Math.min(full, 4 * (offset + words)));
    }
    Bits.copy(source, 0, pages[page], offset, words);
    return rows++;
  }

  public void load(int row, long[] target) {
    Bits.copy(page(row), offset(row), target, 0, words);
  }

  /** Returns the array that holds a row from {@link #offset} on, until the next is added. */
  public long[] page(int row) {
    return pages[row >>> rowBits];
  }

  public int offset(int row) {
    return (row & ((1 << rowBits) - 1)) * words;
  }

  public long bytes() {
    return (long) rows * words * Long.BYTES;
  }
}
