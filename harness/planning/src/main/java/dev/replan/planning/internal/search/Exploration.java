package dev.replan.planning.internal.search;

import java.util.Arrays;

/**
 * Finds the atoms that the relaxation reaches from a state, and a cheap supporter for each.
 *
 * <p>An operator waits for one missing atom at a time, starting with its rarest, so the work is
 * proportional to what is reached and not to the size of the task.
 */
final class Exploration {
  static final int NONE = -1;
  private static final int MAX_COST = 1 << 28;

  private final Relaxation relaxation;
  private final int[] weights;
  private final boolean cheapestFirst;
  private final Rows byFirstNeed;
  private final long[] firstNeeds;
  private final long[] settled;
  private final int[] supporter;
  private final int[] cost;
  private final int[] firstWaiting;
  private final int[] nextWaiting;
  private final int[] resumeAt;
  private final IntList queue = new IntList();
  private final AtomQueue candidates = new AtomQueue();
  private final IntList offered = new IntList();
  private final IntList awaited = new IntList();

  /**
   * Takes the price of each operator. An atom costs its supporter's price plus all that this needs.
   *
   * @param cheapestFirst whether to find the cheapest supporters, as h-add does. Otherwise atoms
   *     are settled breadth first, which is faster, with the best supporter found by then.
   */
  Exploration(Relaxation relaxation, int[] weights, boolean cheapestFirst) {
    this.cheapestFirst = cheapestFirst;
    this.relaxation = relaxation;
    this.weights = weights;
    int[] keys = new int[relaxation.operators()];
    Arrays.setAll(keys, operator -> relaxation.needs.items[relaxation.needs.start[operator]]);
    byFirstNeed = Rows.byKey(keys, relaxation.atoms);
    firstNeeds = byFirstNeed.occupied(relaxation.atoms);
    settled = relaxation.newAtomSet();
    cost = new int[relaxation.atoms];
    supporter = new int[relaxation.atoms];
    firstWaiting = new int[relaxation.atoms];
    nextWaiting = new int[keys.length];
    resumeAt = new int[keys.length];
    Arrays.fill(supporter, NONE);
    Arrays.fill(firstWaiting, NONE);
  }

  /** Explores until the goal is reached, and returns whether it is. */
  boolean reachesGoal(long[] state) {
    reset();
    relaxation.atomsOf(state, settled);
    Bits.listCommon(firstNeeds, settled, queue);
    int[] start = byFirstNeed.start;
    int[] needsStart = relaxation.needs.start;
    for (int head = 0; head < queue.size() || queueCheapest(); head++) {
      int atom = queue.get(head);
      if (atom == relaxation.goal) {
        return true;
      }
      Bits.set(settled, atom);
      for (int i = start[atom]; i < start[atom + 1]; i++) {
        int operator = byFirstNeed.items[i];
        advance(operator, needsStart[operator] + 1);
      }
      for (int operator = firstWaiting[atom]; operator != NONE; ) {
        int next = nextWaiting[operator];
        advance(operator, resumeAt[operator]);
        operator = next;
      }
    }
    return false;
  }

  /** Returns the operator that first adds an atom, or {@link #NONE} if the state has it. */
  int supporter(int atom) {
    return supporter[atom];
  }

  /** Returns the atoms of the last exploration, each after those that its supporter needs. */
  IntList order() {
    return queue;
  }

  private boolean queueCheapest() {
    while (!candidates.isEmpty()) {
      int atom = candidates.remove();
      if (!Bits.get(settled, atom)) {
        queue.add(atom);
        return true;
      }
    }
    return false;
  }

  private void advance(int operator, int from) {
    int[] needs = relaxation.needs.items;
    int end = relaxation.needs.start[operator + 1];
    for (int i = from; i < end; i++) {
      int need = needs[i];
      if (!Bits.get(settled, need)) {
        if (firstWaiting[need] == NONE) {
          awaited.add(need);
        }
        resumeAt[operator] = i + 1;
        nextWaiting[operator] = firstWaiting[need];
        firstWaiting[need] = operator;
        return;
      }
    }
    int total = weights[operator];
    for (int i = relaxation.needs.start[operator]; i < end; i++) {
      total = Math.min(MAX_COST, total + cost[needs[i]]);
    }
    Rows adds = relaxation.adds;
    for (int i = adds.start[operator]; i < adds.start[operator + 1]; i++) {
      int atom = adds.items[i];
      if (Bits.get(settled, atom)) {
        continue;
      }
      if (supporter[atom] == NONE) {
        (cheapestFirst ? offered : queue).add(atom);
      } else if (total >= cost[atom]) {
        continue;
      }
      supporter[atom] = operator;
      cost[atom] = total;
      if (cheapestFirst) {
        candidates.add(total, atom);
      }
    }
  }

  private void reset() {
    IntList touched = cheapestFirst ? offered : queue;
    for (int i = 0; i < touched.size(); i++) {
      supporter[touched.get(i)] = NONE;
      cost[touched.get(i)] = 0;
    }
    for (int i = 0; i < awaited.size(); i++) {
      firstWaiting[awaited.get(i)] = NONE;
    }
    queue.clear();
    awaited.clear();
    offered.clear();
    candidates.clear();
  }
}
