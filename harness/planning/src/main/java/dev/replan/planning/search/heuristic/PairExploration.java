package dev.replan.planning.search.heuristic;

import java.util.stream.IntStream;

/** Breadth-first exploration where no operator needs more than two atoms, as in a maze. */
final class PairExploration extends Exploration {
  private final Uses uses;

  PairExploration(Relaxation relaxation, int[] prices) {
    super(relaxation);
    uses = new Uses(relaxation, prices);
  }

  static boolean fits(Relaxation relaxation) {
    return IntStream.range(0, relaxation.operators())
        .allMatch(i -> relaxation.needs.length(i) <= 2);
  }

  @Override
  void setPrice(int operator, int price) {
    uses.setPrice(operator, price);
  }

  @Override
  boolean reachesGoal(long[] state) {
    begin(state, uses.triggers);
    for (int turn = 0; turn < reached; turn++) {
      if (settle(turn)) {
        return true;
      }
      offerPairs(order[turn]);
    }
    return false;
  }

  /** The hottest loop of a small task. It has no branch, since each would be a coin toss. */
  private void offerPairs(int atom) {
    int base = cost[atom];
    int end = reached;
    for (int i = uses.start[atom]; i < uses.start[atom + 1]; i++) {
      int target = uses.added[i];
      long old = offers[target];
      long gain = ((long) (base + cost[uses.other[i]]) << Integer.SIZE) + uses.offer[i] - old;
      long best = old + (gain & (gain >> 63));
      offers[target] = best;
      order[end] = target;
      end += (int) (((best - NO_OFFER) & ~(old - NO_OFFER)) >>> 63);
    }
    reached = end;
    work += 14 + 3L * (uses.start[atom + 1] - uses.start[atom]);
  }
}
