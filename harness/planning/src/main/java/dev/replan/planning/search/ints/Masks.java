package dev.replan.planning.search.ints;

import java.util.Arrays;

/** Some flags that are on and some that are off, to test in a packed state or to write to one. */
public final class Masks {
  /** For each word that matters: its index, the bits that are on, and the bits that are off. */
  private final long[] triples;

  private Masks(long[] triples) {
    this.triples = triples;
  }

  public boolean match(long[] state) {
    for (int i = 0; i < triples.length; i += 3) {
      long word = state[(int) triples[i]];
      if (((triples[i + 1] & ~word) | (triples[i + 2] & word)) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Writes the flags. One that is both on and off ends up on. */
  public void write(long[] state) {
    for (int i = 0; i < triples.length; i += 3) {
      int word = (int) triples[i];
      state[word] = (state[word] & ~triples[i + 2]) | triples[i + 1];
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
