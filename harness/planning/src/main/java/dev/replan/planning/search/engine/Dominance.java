package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.Bits;
import java.util.Arrays;

/** Tells when every path from one node is also a path from another. It is immutable. */
public final class Dominance {
  private final long[] exact;
  private final long[] helpful;
  private final long[] grouping;
  private final long[] read;

  /**
   * Takes sets of a node's bits. Bits in neither of the first two do not matter.
   *
   * @param exact those that must be equal
   * @param helpful those that are at least as good set as clear
   * @param traded helpful bits in which nodes are not worth comparing unless they are equal
   */
  public Dominance(long[] exact, long[] helpful, long[] traded) {
    this.exact = exact;
    this.helpful = helpful;
    grouping = new long[exact.length];
    read = new long[exact.length];
    for (int word = 0; word < exact.length; word++) {
      grouping[word] = exact[word] | (helpful[word] & traded[word]);
      read[word] = exact[word] | helpful[word];
    }
  }

  /** Returns the relation in which a node covers only its equals. */
  public static Dominance none(int words) {
    long[] all = new long[words];
    Arrays.fill(all, -1L);
    return new Dominance(all, all, all);
  }

  /** Returns whether one node is at least as good as another. Each starts at an offset. */
  public boolean covers(long[] better, int betterAt, long[] worse, int worseAt) {
    for (int word = 0; word < exact.length; word++) {
      long bits = worse[worseAt + word];
      if (((better[betterAt + word] ^ bits) & (exact[word] | (helpful[word] & bits))) != 0) {
        return false;
      }
    }
    return true;
  }

  int words() {
    return exact.length;
  }

  /** Returns a hash that nodes share if they are worth comparing. */
  int groupHash(long[] node) {
    return Bits.hash(node, grouping);
  }

  /** Returns a hash that nodes share if each covers the other. */
  int hash(long[] node) {
    return Bits.hash(node, read);
  }
}
