package dev.replan.planning.internal.search;

import java.util.Arrays;

/** The states that a search has reached. It recognises those that one of them makes useless. */
final class SeenStates {
  /** Bounds the cost of one look-up. Older states of a group are still found when equal. */
  private static final int MAX_COMPARISONS = 128;

  final StatePool pool;
  private final Dominance dominance;
  private final long[] groupMask;
  private final long[] everything;
  private final HashChains groups = new HashChains();
  private final HashChains equals = new HashChains();

  SeenStates(Dominance dominance) {
    this.dominance = dominance;
    groupMask = dominance.groupMask();
    everything = new long[groupMask.length];
    Arrays.fill(everything, -1L);
    pool = new StatePool(groupMask.length);
  }

  /** Adds a state and returns its number, or {@link StatePool#NONE} if a known one covers it. */
  int addIfUseful(long[] state, int parent, int action) {
    int group = Bits.hash(state, groupMask);
    int comparisons = 0;
    int node = groups.first(group);
    for (; node != HashChains.END && comparisons++ < MAX_COMPARISONS; node = groups.next(node)) {
      if (pool.covers(node, state, dominance)) {
        return StatePool.NONE;
      }
    }
    int hash = Bits.hash(state, everything);
    if (node != HashChains.END) {
      for (node = equals.first(hash); node != HashChains.END; node = equals.next(node)) {
        if (pool.equals(node, state)) {
          return StatePool.NONE;
        }
      }
    }
    groups.add(group);
    equals.add(hash);
    return pool.add(state, parent, action);
  }

  void clear() {
    pool.clear();
    groups.clear();
    equals.clear();
  }

  long bytes() {
    return pool.bytes() + groups.bytes() + equals.bytes();
  }
}
