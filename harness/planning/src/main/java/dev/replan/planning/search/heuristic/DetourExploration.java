package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.CostBuckets;
import dev.replan.planning.search.ints.Rows;
import java.util.Arrays;

/**
 * Exploration for a traveller, after the set-additive heuristic (Keyder and Geffner 2008). Each
 * atom keeps the set of atoms that its relaxed plan adds. An operator's first need is the place
 * where it is used. Any other is a detour, which costs only as far as its set strays from the
 * place's.
 *
 * <p>A plain sum counts the shared part of the way once for each need. Along a chain of keys and
 * doors it then doubles again and again, and says little about the size of a relaxed plan.
 */
final class DetourExploration extends Exploration {
  /** The sets take memory and time by the square of this: 16 MB at most. */
  private static final int MAX_ATOMS = 1 << 14;

  private static final int MAX_USES = 1 << 20;

  /** A detour counts for more than its way out, since much of it has to be walked back. */
  private static final double THERE_AND_BACK = 1.5;

  private final Rows needs;
  private final Uses uses;
  private final CostBuckets candidates = new CostBuckets();

  /** Those uses of one atom that may lead to something new. */
  private final int[] promising;

  /** Atoms are ranked from 1 as they are settled. Those of the state have rank 0. */
  private final int[] ranks;

  /** For each rank a set of ranks up to it, made when first needed, and the set's size. */
  private final long[][] sets;

  private final int[] sizes;

  DetourExploration(Relaxation relaxation, int[] prices) {
    super(relaxation);
    needs = relaxation.needs;
    uses = new Uses(relaxation, prices);
    promising = new int[uses.added.length];
    ranks = new int[relaxation.atoms];
    sizes = new int[relaxation.atoms + 1];
    sets = new long[sizes.length][];
    Arrays.fill(sets, new long[0]);
  }

  static boolean fits(Relaxation relaxation) {
    return relaxation.atoms <= MAX_ATOMS && Uses.count(relaxation) <= MAX_USES;
  }

  @Override
  void setPrice(int operator, int price) {
    uses.setPrice(operator, price);
  }

  @Override
  boolean reachesGoal(long[] state) {
    begin(state, uses.triggers);
    Arrays.fill(ranks, 0);
    candidates.clear();
    int given = reached;
    for (int turn = 0; turn < reached || takeCheapest(candidates); turn++) {
      if (settle(turn)) {
        return true;
      }
      if (turn >= given) {
        gatherSet(order[turn], turn - given + 1);
      }
      int count = listPromising(order[turn]);
      for (int i = 0; i < count; i++) {
        offer(promising[i]);
      }
    }
    return false;
  }

  private void gatherSet(int atom, int rank) {
    if (sets[rank].length == 0) {
      sets[rank] = new long[Bits.wordsFor(rank + 1)];
    }
    long[] set = sets[rank];
    int operator = supporter(atom);
    int way = ranks[needs.items[needs.start[operator]]];
    System.arraycopy(sets[way], 0, set, 0, sets[way].length);
    Arrays.fill(set, sets[way].length, set.length, 0);
    int size = sizes[way] + 1;
    for (int i = needs.start[operator] + 1; i < needs.start[operator + 1]; i++) {
      size += Bits.addAll(set, sets[ranks[needs.items[i]]]);
    }
    Bits.set(set, rank);
    sizes[rank] = size;
    ranks[atom] = rank;
    work += 35 + set.length;
  }

  /** Keeps the uses whose other need is settled and whose result is not, without a branch. */
  private int listPromising(int atom) {
    int count = 0;
    for (int use = uses.start[atom]; use < uses.start[atom + 1]; use++) {
      promising[count] = use;
      count += (cost[uses.added[use]] & ~cost[uses.other[use]]) / UNSETTLED;
    }
    work += 10 + 2L * (uses.start[atom + 1] - uses.start[atom]) + 15L * count;
    return count;
  }

  private void offer(int use) {
    int atom = uses.added[use];
    int operator = (int) uses.offer[use];
    long toBeat = offers[atom] >> Integer.SIZE;
    long total = cost[needs.items[needs.start[operator]]] + (uses.offer[use] >> Integer.SIZE);
    if (total < toBeat && needs.length(operator) > 1) {
      total = withDetours(operator, total);
    }
    if (total < toBeat) {
      offers[atom] = total << Integer.SIZE | operator;
      candidates.add(total, atom);
    }
  }

  /** Adds what the further needs cost, or returns {@link #UNSETTLED} if one is not yet met. */
  private long withDetours(int operator, long direct) {
    int way = ranks[needs.items[needs.start[operator]]];
    double detours = 0;
    for (int i = needs.start[operator] + 1; i < needs.start[operator + 1]; i++) {
      int need = needs.items[i];
      int rank = ranks[need];
      work += 2;
      if (cost[need] == UNSETTLED) {
        return UNSETTLED;
      }
      if (rank > 0) {
        int shared = Bits.countCommon(sets[Math.min(rank, way)], sets[Math.max(rank, way)]);
        detours += (double) cost[need] * (sizes[rank] - shared) / sizes[rank];
        work += 15 + sets[rank].length;
      }
    }
    return Math.min(MAX_COST, direct + (long) (THERE_AND_BACK * detours));
  }
}
