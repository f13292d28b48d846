package dev.replan.planning.search;

/** Sets of small numbers, packed into arrays of 64-bit words. */
final class Bits {
  private Bits() {}

  static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  static boolean get(long[] set, int bit) {
    return (set[bit >>> 6] & (1L << bit)) != 0;
  }

  static void set(long[] set, int bit) {
    set[bit >>> 6] |= 1L << bit;
  }

  /** Appends the members that two sets share, in rising order. The first may be the shorter. */
  static void listCommon(long[] first, long[] second, IntList out) {
    for (int word = 0; word < first.length; word++) {
      for (long rest = first[word] & second[word]; rest != 0; rest &= rest - 1) {
        out.add(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
      }
    }
  }

  /** Hashes the members of a set that are also in a mask. */
  static int hash(long[] set, long[] mask) {
    long hash = 0;
    for (int word = 0; word < mask.length; word++) {
      hash = (hash + (set[word] & mask[word])) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return (int) ((hash * 0xBF58476D1CE4E5B9L) >>> 32);
  }
}
