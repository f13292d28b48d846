package dev.replan.planning.search.heuristic;

import dev.replan.planning.Fact;
import dev.replan.planning.search.ints.Bits;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bits of some facts that lie close together in one word, read at once as a small number. */
record Window(int word, int shift, int mask) {
  /** Keeps a table with a place for every number within the processor's nearest caches. */
  private static final int MAX_WIDTH = 12;

  /** Returns the window on some facts in a state of so many words, or null if they lie apart. */
  static @Nullable Window on(List<Fact> facts, int words) {
    BitSet bits = new BitSet();
    for (Fact fact : facts) {
      long[] state = new long[words];
      for (long bit = 1; bit < Patterns.values(fact); bit *= 2) {
        fact.write(state, (int) (fact.min() + bit));
        bits.or(BitSet.valueOf(state));
      }
    }
    int first = bits.nextSetBit(0);
    if (first < 0
        || bits.length() - first > MAX_WIDTH
        || Bits.wordsFor(first + 1) != Bits.wordsFor(bits.length())) {
      return null;
    }
    int mask = (int) bits.get(first, bits.length()).toLongArray()[0];
    return new Window(first / Long.SIZE, first % Long.SIZE, mask);
  }

  /** Returns a number from 0 to {@link #mask}. */
  int read(long[] state) {
    return (int) (state[word] >>> shift) & mask;
  }
}
