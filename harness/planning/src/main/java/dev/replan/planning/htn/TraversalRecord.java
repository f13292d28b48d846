package dev.replan.planning.htn;

import java.util.List;

/**
 * The method traversal record, by which branches are ranked.
 *
 * @param ranks each chosen method's place in its compound task. A selector's choice of place {@code
 *     n} stands as {@code -1 - n}, since no target has priority over another
 */
public record TraversalRecord(List<Integer> ranks) {
  public TraversalRecord {
    ranks = List.copyOf(ranks);
  }

  /** Returns whether no branch ranks higher. */
  public boolean isFirstChoice() {
    for (int i = 0; i < ranks.size(); i++) {
      if (ranks.get(i) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether this takes an earlier method at the first task where the two differ. */
  public boolean outranks(TraversalRecord other) {
    for (int i = 0; i < Math.min(ranks.size(), other.ranks.size()); i++) {
      int own = ranks.get(i);
      int rival = other.ranks.get(i);
      if (own != rival) {
        return own >= 0 && own < rival;
      }
    }
    return false;
  }
}
