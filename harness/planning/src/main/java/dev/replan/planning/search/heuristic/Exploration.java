package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.CostBuckets;
import java.util.Arrays;

/**
 * Finds the atoms that the relaxation reaches from a state, and a cheap supporter for each. An atom
 * costs its supporter's price plus what the supporter needs.
 */
abstract sealed class Exploration permits PairExploration, CountingExploration, DetourExploration {
  static final int NONE = -1;
  static final int MAX_COST = 1 << 27;
  static final int UNSETTLED = 1 << 29;

  // An offer is a cost in the upper half of a long and an operator in the lower: less is better.
  static final long NO_OFFER = (long) UNSETTLED << Integer.SIZE;
  static final long CLOSED = -1;

  final Relaxation relaxation;
  final int[] cost;
  final long[] offers;

  /** The atoms in the order of their turns, of which {@link #reached} have been given one. */
  final int[] order;

  int reached;
  long work;

  private final long[] trueAtoms;
  private final int[] supporter;

  Exploration(Relaxation relaxation) {
    this.relaxation = relaxation;
    trueAtoms = relaxation.newAtomSet();
    cost = new int[relaxation.atoms];
    offers = new long[cost.length];
    supporter = new int[cost.length];
    order = new int[cost.length + 1];
  }

  /** Takes the price of each operator. */
  static Exploration of(Relaxation relaxation, int[] prices, Settling settling) {
    if (settling == Settling.BY_DETOURS) {
      return new DetourExploration(relaxation, prices);
    }
    return settling == Settling.BREADTH_FIRST && PairExploration.fits(relaxation)
        ? new PairExploration(relaxation, prices)
        : new CountingExploration(relaxation, prices, settling);
  }

  abstract void setPrice(int operator, int price);

  /** Explores until the goal is reached, and returns whether it is. */
  abstract boolean reachesGoal(long[] state);

  /** Returns the operator that adds a settled atom, or {@link #NONE} if the state has it. */
  final int supporter(int atom) {
    return Bits.get(trueAtoms, atom) ? NONE : supporter[atom];
  }

  /** Starts from a state, and gives a turn to those of its atoms that are triggers. */
  final void begin(long[] state, long[] triggers) {
    Arrays.fill(cost, UNSETTLED);
    Arrays.fill(offers, NO_OFFER);
    reached = 0;
    work = 50L + cost.length + relaxation.workOfAtoms();
    relaxation.atomsOf(state, trueAtoms);
    for (int word = 0; word < trueAtoms.length; word++) {
      for (long rest = trueAtoms[word]; rest != 0; rest &= rest - 1) {
        int atom = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        cost[atom] = 0;
        offers[atom] = CLOSED;
        if (Bits.get(triggers, atom)) {
          order[reached++] = atom;
        }
      }
    }
  }

  /** Gives the next turn to the cheapest candidate that has had none, if there is one. */
  final boolean takeCheapest(CostBuckets candidates) {
    for (int atom = candidates.remove(); atom != NONE; atom = candidates.remove()) {
      work += 20;
      if (offers[atom] != CLOSED) {
        order[reached++] = atom;
        return true;
      }
    }
    return false;
  }

  /** Settles the atom whose turn it is at its best offer, and returns whether it is the goal. */
  final boolean settle(int turn) {
    int atom = order[turn];
    long offer = offers[atom];
    if (offer != CLOSED) {
      supporter[atom] = (int) offer;
      cost[atom] = Math.min(MAX_COST, (int) (offer >>> Integer.SIZE));
      offers[atom] = CLOSED;
    }
    if (atom == relaxation.goal) {
      reached = turn + 1;
    }
    return atom == relaxation.goal;
  }
}
