package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import java.util.stream.IntStream;

/**
 * Breadth-first exploration where no operator needs more than two atoms, as in a maze. Under each
 * atom that an operator needs there is an entry for each atom that it adds, so nothing is counted.
 */
final class PairExploration extends Exploration {
  /** The entries of atom {@code a} run from {@code start[a]} to {@code start[a + 1]}. */
  private final int[] start;

  /** The other atom that the entry's operator needs. */
  private final int[] other;

  private final int[] added;

  /** The operator's price in the upper half, and its number in the lower. */
  private final long[] offer;

  /** The atoms that need a turn even if the state has them: the rarer of each pair. */
  private final long[] triggers;

  PairExploration(Relaxation relaxation, int[] prices) {
    super(relaxation);
    Rows users = relaxation.needs.inverse(relaxation.atoms);
    IntList operators = new IntList();
    IntList others = new IntList();
    IntList adds = new IntList();
    start = new int[relaxation.atoms + 1];
    triggers = relaxation.newAtomSet();
    for (int atom = 0; atom < relaxation.atoms; atom++) {
      for (int operator : users.row(atom)) {
        int[] pair = relaxation.needs.row(operator);
        Bits.set(triggers, pair[0]);
        int partner = pair.length == 1 ? relaxation.always : pair[pair[0] == atom ? 1 : 0];
        for (int add : relaxation.adds.row(operator)) {
          operators.add(operator);
          others.add(partner);
          adds.add(add);
        }
      }
      start[atom + 1] = operators.size();
    }
    other = others.toArray();
    added = adds.toArray();
    offer = new long[operators.size()];
    for (int i = 0; i < offer.length; i++) {
      offer[i] = ((long) prices[operators.get(i)] << Integer.SIZE) | operators.get(i);
    }
  }

  static boolean fits(Relaxation relaxation) {
    return IntStream.range(0, relaxation.operators())
        .allMatch(i -> relaxation.needs.length(i) <= 2);
  }

  @Override
  void setPrice(int operator, int price) {
    for (int atom : relaxation.needs.row(operator)) {
      for (int i = start[atom]; i < start[atom + 1]; i++) {
        if ((int) offer[i] == operator) {
          offer[i] = ((long) price << Integer.SIZE) | operator;
        }
      }
    }
  }

  @Override
  boolean reachesGoal(long[] state) {
    begin(state, triggers);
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
    for (int i = start[atom]; i < start[atom + 1]; i++) {
      int target = added[i];
      long old = offers[target];
      long gain = ((long) (base + cost[other[i]]) << Integer.SIZE) + offer[i] - old;
      long best = old + (gain & (gain >> 63));
      offers[target] = best;
      order[end] = target;
      end += (int) (((best - NO_OFFER) & ~(old - NO_OFFER)) >>> 63);
    }
    reached = end;
    work += 14 + 3L * (start[atom + 1] - start[atom]);
  }
}
