package dev.replan.planning.internal.search;

import java.util.Arrays;

/**
 * Finds the atoms that the relaxation reaches from a state, and a cheap supporter for each. An atom
 * costs its supporter's price plus all that the supporter needs.
 *
 * <p>An operator waits for one missing atom at a time, starting with its rarest, so the work
 * follows what is reached and not the size of the task. Breadth-first exploration takes a short cut
 * for the operators in its {@link PairTable}.
 */
final class Exploration {
  static final int NONE = -1;
  private static final int MAX_COST = 1 << 27;
  private static final int UNSETTLED = 1 << 29;

  // An offer is a cost in the upper half of a long and an operator in the lower: less is better.
  private static final long NO_OFFER = (long) UNSETTLED << Integer.SIZE;
  private static final long CLOSED = -1;

  private final Relaxation relaxation;
  private final int[] prices;
  private final boolean cheapestFirst;
  private final PairTable pairs;
  private final Rows byFirstNeed;
  private final long[] firstNeeds;

  private final long[] trueAtoms;
  private final int[] cost;
  private final long[] offers;
  private final int[] supporter;
  private final int[] firstWaiting;
  private final int[] nextWaiting;
  private final int[] resumeAt;
  private final AtomQueue candidates = new AtomQueue();
  private final int[] order;
  private int reached;

  /**
   * Takes the price of each operator.
   *
   * @param cheapestFirst whether to find the cheapest supporters, as h-add does. Otherwise atoms
   *     are settled breadth first, which is faster, with the best supporter found by then.
   */
  Exploration(Relaxation relaxation, int[] prices, boolean cheapestFirst) {
    this.relaxation = relaxation;
    this.prices = prices;
    this.cheapestFirst = cheapestFirst;
    int atoms = relaxation.atoms;
    pairs = new PairTable(relaxation, prices, !cheapestFirst);
    firstNeeds = relaxation.newAtomSet();
    int[] keys = new int[relaxation.operators()];
    for (int operator = 0; operator < keys.length; operator++) {
      int first = relaxation.needs.items[relaxation.needs.start[operator]];
      Bits.set(firstNeeds, first);
      keys[operator] = pairs.holds(operator) ? atoms : first;
    }
    byFirstNeed = Rows.byKey(keys, atoms + 1);
    trueAtoms = relaxation.newAtomSet();
    cost = new int[atoms];
    offers = new long[atoms];
    supporter = new int[atoms];
    firstWaiting = new int[atoms];
    nextWaiting = new int[keys.length];
    resumeAt = new int[keys.length];
    order = new int[atoms + 1];
  }

  /** Explores until the goal is reached, and returns whether it is. */
  boolean reachesGoal(long[] state) {
    begin(state);
    for (int next = 0; next < reached || takeCheapest(); next++) {
      int atom = order[next];
      long offer = offers[atom];
      if (offer != CLOSED) {
        supporter[atom] = (int) offer;
        cost[atom] = Math.min(MAX_COST, (int) (offer >>> Integer.SIZE));
        offers[atom] = CLOSED;
      }
      if (atom == relaxation.goal) {
        reached = next + 1;
        return true;
      }
      offerPairs(atom);
      wake(atom);
    }
    return false;
  }

  /** Returns the operator that adds a settled atom, or {@link #NONE} if the state has it. */
  int supporter(int atom) {
    return Bits.get(trueAtoms, atom) ? NONE : supporter[atom];
  }

  /** Returns how many atoms the last exploration settled. */
  int settledCount() {
    return reached;
  }

  /** Returns a settled atom. Each comes after those that its supporter needs. */
  int settled(int position) {
    return order[position];
  }

  private void begin(long[] state) {
    Arrays.fill(cost, UNSETTLED);
    Arrays.fill(offers, NO_OFFER);
    Arrays.fill(firstWaiting, NONE);
    candidates.clear();
    reached = 0;
    relaxation.atomsOf(state, trueAtoms);
    for (int word = 0; word < trueAtoms.length; word++) {
      for (long rest = trueAtoms[word]; rest != 0; rest &= rest - 1) {
        int atom = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        cost[atom] = 0;
        offers[atom] = CLOSED;
        if (Bits.get(firstNeeds, atom)) {
          order[reached++] = atom;
        }
      }
    }
  }

  private boolean takeCheapest() {
    while (!candidates.isEmpty()) {
      int atom = candidates.remove();
      if (offers[atom] != CLOSED) {
        order[reached++] = atom;
        return true;
      }
    }
    return false;
  }

  /** The hottest loop of a small task. It has no branch, since each would be a coin toss. */
  private void offerPairs(int atom) {
    int base = cost[atom];
    int end = reached;
    for (int i = pairs.start[atom]; i < pairs.start[atom + 1]; i++) {
      int added = pairs.added[i];
      long old = offers[added];
      long gain = ((long) (base + cost[pairs.other[i]]) << Integer.SIZE) + pairs.offer[i] - old;
      long best = old + (gain & (gain >> 63));
      offers[added] = best;
      order[end] = added;
      end += (int) (((best - NO_OFFER) & ~(old - NO_OFFER)) >>> 63);
    }
    reached = end;
  }

  private void wake(int atom) {
    for (int i = byFirstNeed.start[atom]; i < byFirstNeed.start[atom + 1]; i++) {
      int operator = byFirstNeed.items[i];
      advance(operator, relaxation.needs.start[operator] + 1);
    }
    for (int operator = firstWaiting[atom]; operator != NONE; ) {
      int next = nextWaiting[operator];
      advance(operator, resumeAt[operator]);
      operator = next;
    }
  }

  private void advance(int operator, int from) {
    int[] needs = relaxation.needs.items;
    int end = relaxation.needs.start[operator + 1];
    for (int i = from; i < end; i++) {
      int need = needs[i];
      if (cost[need] == UNSETTLED) {
        resumeAt[operator] = i + 1;
        nextWaiting[operator] = firstWaiting[need];
        firstWaiting[need] = operator;
        return;
      }
    }
    long total = prices[operator];
    for (int i = relaxation.needs.start[operator]; i < end; i++) {
      total += cost[needs[i]];
    }
    offerAdds(operator, Math.min(MAX_COST, total));
  }

  private void offerAdds(int operator, long total) {
    Rows adds = relaxation.adds;
    for (int i = adds.start[operator]; i < adds.start[operator + 1]; i++) {
      int atom = adds.items[i];
      long old = offers[atom];
      if (total < old >> Integer.SIZE) {
        offers[atom] = (total << Integer.SIZE) | operator;
        if (cheapestFirst) {
          candidates.add(total, atom);
        } else if (old == NO_OFFER) {
          order[reached++] = atom;
        }
      }
    }
  }
}
