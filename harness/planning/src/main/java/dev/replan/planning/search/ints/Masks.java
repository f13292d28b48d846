package dev.replan.planning.search.ints;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some flags that are on and some that are off, to test in a packed state or to write to one. */
public final class Masks {
  // Most masks lie in one word, so the first is kept where it takes no loop and no array to reach.
  private final int word;
  private final long on;
  private final long off;

  /**
   * For each further word that matters: its index, the bits that are on, and those that are off.
   */
  private final long @Nullable [] further;

  private Masks(long[] triples) {
    boolean empty = triples.length == 0;
    word = empty ? 0 : (int) triples[0];
    on = empty ? 0 : triples[1];
    off = empty ? 0 : triples[2];
    further = triples.length > 3 ? Arrays.copyOfRange(triples, 3, triples.length) : null;
  }

  public boolean match(long[] state) {
    if (!match(state[word], on, off)) {
      return false;
    }
    for (int i = 0; further != null && i < further.length; i += 3) {
      if (!match(state[(int) further[i]], further[i + 1], further[i + 2])) {
        return false;
      }
    }
    return true;
  }

  private static boolean match(long bits, long on, long off) {
    return ((on & ~bits) | (off & bits)) == 0;
  }

  /** Writes the flags. One that is both on and off ends up on. */
  public void write(long[] state) {
    state[word] = (state[word] & ~off) | on;
    for (int i = 0; further != null && i < further.length; i += 3) {
      int at = (int) further[i];
      state[at] = (state[at] & ~further[i + 2]) | further[i + 1];
    }
  }

  /** Collects flags in any order. */
  public static final class Builder {
    private long[] triples = new long[0];

    public void add(int bit, boolean on) {
      int i = 0;
      while (i < triples.length && triples[i] != bit >>> 6) {
        i += 3;
      }
      if (i == triples.length) {
        triples = Arrays.copyOf(triples, i + 3);
        triples[i] = (long) bit >>> 6;
      }
      triples[i + (on ? 1 : 2)] |= 1L << bit;
    }

    public Masks build() {
      return new Masks(triples);
    }
  }
}
