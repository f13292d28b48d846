package dev.replan.planning.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the atoms that the relaxation reaches from a state, and a cheap supporter for each. An atom
 * costs its supporter's price plus all that the supporter needs.
 *
 * <p>Each operator counts down the atoms that it still needs. Breadth-first exploration takes a
 * short cut for the operators in its {@link PairTable}.
 */
final class Exploration {
  static final int NONE = -1;
  private static final int MAX_COST = 1 << 27;
  private static final int UNSETTLED = 1 << 29;

  // An offer is a cost in the upper half of a long and an operator in the lower: less is better.
  private static final long NO_OFFER = (long) UNSETTLED << Integer.SIZE;
  private static final long CLOSED = -1;

  private static final int COUNT_BITS = 27;
  private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;

  private final Relaxation relaxation;
  private final boolean cheapestFirst;
  private final boolean lastWins;
  private final PairTable pairs;
  private final Rows users;

  /** The atoms that need a turn even if the state has them. */
  private final long[] triggers;

  /** For each operator, its cost so far above the number of atoms that it still needs. */
  private final long[] progress;

  private final long[] initialProgress;
  private final int[] ready;

  private final long[] trueAtoms;
  private final int[] cost;
  private final long[] offers;
  private final int[] supporter;
  private final AtomQueue candidates = new AtomQueue();
  private final int[] order;
  private int reached;

  /** The order in which atoms are settled. Greedy searches gain from trying more than one. */
  enum Order {
    /** The fastest. An atom gets the best supporter found by its turn. */
    BREADTH_FIRST,
    /** As in h-add, where the first of equally cheap supporters wins. */
    CHEAPEST_EARLY,
    /** The same, but the last wins, which tends to be the one that needs the most. */
    CHEAPEST_LATE
  }

  /** Takes the price of each operator. */
  Exploration(Relaxation relaxation, int[] prices, Order policy) {
    this.relaxation = relaxation;
    cheapestFirst = policy != Order.BREADTH_FIRST;
    lastWins = policy == Order.CHEAPEST_LATE;
    int atoms = relaxation.atoms;
    pairs = new PairTable(relaxation, prices, !cheapestFirst);
    triggers = relaxation.newAtomSet();
    List<int[]> counted = new ArrayList<>();
    initialProgress = new long[pairs.holdsAll() ? 0 : relaxation.operators()];
    for (int operator = 0; operator < relaxation.operators(); operator++) {
      int[] needs = relaxation.needs.row(operator);
      if (pairs.holds(operator)) {
        Bits.set(triggers, needs[0]);
        counted.add(new int[0]);
      } else {
        Arrays.stream(needs).forEach(need -> Bits.set(triggers, need));
        counted.add(needs);
        initialProgress[operator] = ((long) prices[operator] << COUNT_BITS) + needs.length;
      }
    }
    users = Rows.of(counted).inverse(atoms);
    progress = initialProgress.clone();
    ready = new int[progress.length + 1];
    trueAtoms = relaxation.newAtomSet();
    cost = new int[atoms];
    offers = new long[atoms];
    supporter = new int[atoms];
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
      countDown(atom);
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
    System.arraycopy(initialProgress, 0, progress, 0, progress.length);
    candidates.clear();
    reached = 0;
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

  private void countDown(int atom) {
    long step = ((long) cost[atom] << COUNT_BITS) - 1;
    int count = 0;
    for (int i = users.start[atom]; i < users.start[atom + 1]; i++) {
      int operator = users.items[i];
      long now = progress[operator] + step;
      progress[operator] = now;
      ready[count] = operator;
      count += (int) (((now & COUNT_MASK) - 1) >>> 63);
    }
    for (int i = 0; i < count; i++) {
      offerAdds(ready[i], Math.min(MAX_COST, progress[ready[i]] >>> COUNT_BITS));
    }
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
      } else if (lastWins && total == old >> Integer.SIZE) {
        offers[atom] = (total << Integer.SIZE) | operator;
      }
    }
  }
}
