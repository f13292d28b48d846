package dev.replan.planning.search.ints;

import java.util.Arrays;

/** Atoms under their costs, lowest first. Small costs have a bucket each, and the rest a heap. */
public final class CostBuckets {
  private static final int BUCKETS = 512;

  /** For each bucket, where its newest entry ends; 0 if it is empty. */
  private final int[] newest = new int[BUCKETS];

  /** An entry is an atom and the end of the entry before it in its bucket. */
  private final IntList entries = new IntList();

  private final AtomQueue dear = new AtomQueue();
  private int lowest = BUCKETS;
  private int highest = -1;

  public void add(long cost, int atom) {
    if (cost >= BUCKETS) {
      dear.add(cost, atom);
      return;
    }
    int bucket = (int) cost;
    entries.add(atom);
    entries.add(newest[bucket]);
    newest[bucket] = entries.size();
    lowest = Math.min(lowest, bucket);
    highest = Math.max(highest, bucket);
  }

  /** Removes and returns an atom of lowest cost, or returns -1 if there is none. */
  public int remove() {
    for (; lowest <= highest; lowest++) {
      int end = newest[lowest];
      if (end > 0) {
        newest[lowest] = entries.get(end - 1);
        return entries.get(end - 2);
      }
    }
    return dear.isEmpty() ? -1 : dear.remove();
  }

  public void clear() {
    if (lowest <= highest) {
      Arrays.fill(newest, lowest, highest + 1, 0);
    }
    lowest = BUCKETS;
    highest = -1;
    entries.clear();
    dear.clear();
  }
}
