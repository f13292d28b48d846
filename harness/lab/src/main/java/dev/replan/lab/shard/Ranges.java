package dev.replan.lab.shard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Writes a set of numbers briefly, as Slurm reads them: {@code 1-3,7}. */
public final class Ranges {
  private static final int MOST_SHOWN = 12;

  private Ranges() {}

  public static String all(BitSet numbers) {
    return first(numbers, Integer.MAX_VALUE);
  }

  /** Ends in an ellipsis where a message has no room for all. */
  public static String some(BitSet numbers) {
    return first(numbers, MOST_SHOWN);
  }

  private static String first(BitSet numbers, int most) {
    List<String> ranges = new ArrayList<>();
    int from = numbers.nextSetBit(0);
    while (from >= 0 && ranges.size() < most) {
      int to = numbers.nextClearBit(from) - 1;
      ranges.add(from == to ? Integer.toString(from) : from + "-" + to);
      from = numbers.nextSetBit(to + 1);
    }
    return String.join(",", ranges) + (from >= 0 ? " and more" : "");
  }
}
