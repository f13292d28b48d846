package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.HashChains;
import dev.replan.planning.search.ints.WordTable;

/**
 * Ranks a state by whether it is the first of its group to make some atom true, or to do so beside
 * some other atom (after Lipovetzky and Geffner 2017). Only the atoms that the last step made true
 * are looked up, so a rank takes time in proportion to the state's words and not its pairs.
 */
public final class Novelty {
  /** The rank of a state that brings nothing new. */
  public static final int STALE = 2;

  /** Past this size no further atom gets a row, and counts only when it is new by itself. */
  private static final long MAX_BYTES = 1 << 27;

  private final Meter meter;
  private final long[] empty;

  /** For each group the atoms seen in it, and for a group and an atom those seen beside it. */
  private final WordTable rows = new WordTable();

  private final HashChains index = new HashChains();

  /** Takes the length of a set of atoms, in words. */
  public Novelty(int words, Meter meter) {
    this.meter = meter;
    empty = new long[words];
    rows.reset(words);
  }

  /** Records a step. Returns 0 for a new atom, 1 for a new pair, and otherwise {@link #STALE}. */
  public int rank(long group, long[] before, long[] atoms) {
    long key = Bits.mix(group + 1);
    int rank = merge(row(key, true), atoms) ? 0 : STALE;
    boolean room = bytes() < MAX_BYTES;
    for (int word = 0; word < atoms.length; word++) {
      for (long added = atoms[word] & ~before[word]; added != 0; added &= added - 1) {
        int row = row(key + 1 + (long) word * Long.SIZE + Long.numberOfTrailingZeros(added), room);
        if (row != HashChains.END && merge(row, atoms)) {
          rank = Math.min(rank, 1);
        }
      }
    }
    return rank;
  }

  /** Two keys with one hash share a row. That is rare, and only makes a state look less novel. */
  private int row(long key, boolean create) {
    int hash = (int) Bits.mix(key);
    int row = index.first(hash);
    if (row == HashChains.END && create) {
      index.add(hash);
      row = rows.add(empty);
      meter.charge(30 + 2L * empty.length);
    }
    return row;
  }

  private boolean merge(int row, long[] atoms) {
    long[] page = rows.page(row);
    int offset = rows.offset(row);
    long fresh = 0;
    for (int word = 0; word < atoms.length; word++) {
      fresh |= atoms[word] & ~page[offset + word];
      page[offset + word] |= atoms[word];
    }
    meter.charge(25L + atoms.length);
    return fresh != 0;
  }

  public long bytes() {
    return rows.bytes() + index.bytes();
  }
}
