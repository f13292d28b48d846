package dev.replan.planning.search.ints;

import java.util.Arrays;

/** Sets of small numbers, packed into arrays of 64-bit words. */
public final class Bits {
  private Bits() {}

  public static int wordsFor(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  public static boolean get(long[] set, int bit) {
    return (set[bit >>> 6] & (1L << bit)) != 0;
  }

  public static void set(long[] set, int bit) {
    set[bit >>> 6] |= 1L << bit;
  }

  /** Most game states are one word long, for which {@code arraycopy} costs more than it saves. */
  public static void copy(long[] source, int from, long[] target, int to, int words) {
    if (words == 1) {
      target[to] = source[from];
    } else {
      System.arraycopy(source, from, target, to, words);
    }
  }

  /** Compares sets of one length, sooner than {@code Arrays.equals} does short ones. */
  public static boolean equal(long[] first, long[] second) {
    return first[0] == second[0] && (first.length == 1 || Arrays.equals(first, second));
  }

  /** Scrambles a number with the finaliser of SplitMix64 (Steele, Lea and Flood 2014). */
  public static long mix(long seed) {
    long bits = (seed ^ (seed >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  /** Appends the members that two sets share, in rising order. The first may be the shorter. */
  public static void listCommon(long[] first, long[] second, IntList out) {
    for (int word = 0; word < first.length; word++) {
      for (long rest = first[word] & second[word]; rest != 0; rest &= rest - 1) {
        out.add(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
      }
    }
  }

  /** Counts the members that two sets share. The first may be the shorter. */
  public static int countCommon(long[] first, long[] second) {
    int count = 0;
    for (int word = 0; word < first.length; word++) {
      count += Long.bitCount(first[word] & second[word]);
    }
    return count;
  }

  /** Counts the members of the first set that the second lacks. */
  public static int countMissing(long[] wanted, long[] present) {
    int count = 0;
    for (int word = 0; word < wanted.length; word++) {
      count += Long.bitCount(wanted[word] & ~present[word]);
    }
    return count;
  }

  /** Puts the members of one set into another, which may be longer, and counts the new ones. */
  public static int addAll(long[] set, long[] members) {
    int added = 0;
    for (int word = 0; word < members.length; word++) {
      added += Long.bitCount(members[word] & ~set[word]);
      set[word] |= members[word];
    }
    return added;
  }

  /** Takes the members of one set out of another, and returns whether that had any. */
  public static boolean removeAll(long[] set, long[] members) {
    long removed = 0;
    for (int word = 0; word < set.length; word++) {
      removed |= set[word] & members[word];
      set[word] &= ~members[word];
    }
    return removed != 0;
  }

  /** Hashes the members of a set that are also in a mask. */
  public static int hash(long[] set, long[] mask) {
    long hash = 0;
    for (int word = 0; word < mask.length; word++) {
      hash = (hash + (set[word] & mask[word])) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return (int) ((hash * 0xBF58476D1CE4E5B9L) >>> 32);
  }
}
