package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.ints.CostBuckets;
import dev.replan.planning.search.ints.Rows;
import java.util.Arrays;

/** Exploration of any relaxation, in which each operator counts down what it still needs. */
final class CountingExploration extends Exploration {
  private static final int COUNT_BITS = 27;
  private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;

  private final Countdowns counters;
  private final boolean cheapestFirst;
  private final boolean lastWins;

  /** For each counter, its cost so far above the number of needs that it still waits for. */
  private final long[] progress;

  private final long[] initialProgress;

  /** The counters that have just run out. */
  private final int[] ready;

  private final CostBuckets candidates = new CostBuckets();

  CountingExploration(Relaxation relaxation, int[] prices, Settling settling) {
    super(relaxation);
    counters = relaxation.countdowns();
    cheapestFirst = settling != Settling.BREADTH_FIRST;
    lastWins = settling == Settling.CHEAPEST_LATE;
    initialProgress = new long[counters.waits.length];
    Arrays.setAll(initialProgress, counter -> counters.waits[counter]);
    for (int operator = 0; operator < prices.length; operator++) {
      setPrice(operator, prices[operator]);
    }
    progress = initialProgress.clone();
    ready = new int[progress.length + 1];
  }

  @Override
  void setPrice(int operator, int price) {
    int counter = counters.counterOf[operator];
    initialProgress[counter] = ((long) price << COUNT_BITS) + counters.waits[counter];
  }

  @Override
  boolean reachesGoal(long[] state) {
    begin(state, counters.usedAtoms);
    System.arraycopy(initialProgress, 0, progress, 0, progress.length);
    work += progress.length / 2;
    candidates.clear();
    for (int turn = 0; turn < reached || takeCheapest(candidates); turn++) {
      if (settle(turn)) {
        return true;
      }
      int count = countDown(counters.users, order[turn], cost[order[turn]], 0);
      for (int i = 0; i < count; i++) {
        int counter = ready[i];
        long total = Math.min(MAX_COST, progress[counter] >>> COUNT_BITS);
        if (counters.operatorOf[counter] == Countdowns.SHARED) {
          count = countDown(counters.targets, counter, total, count);
        } else {
          offerAdds(counter, total);
        }
      }
    }
    return false;
  }

  /** Tells a row of counters that one need is met, and appends those that run out to the ready. */
  private int countDown(Rows waiting, int row, long price, int readyCount) {
    long step = (price << COUNT_BITS) - 1;
    int count = readyCount;
    int[] items = waiting.items;
    int end = waiting.start[row + 1];
    for (int i = waiting.start[row]; i < end; i++) {
      int counter = items[i];
      long now = progress[counter] + step;
      progress[counter] = now;
      ready[count] = counter;
      count += (int) (((now & COUNT_MASK) - 1) >>> 63);
    }
    work += 12 + 5L * waiting.length(row) / 2;
    return count;
  }

  private void offerAdds(int counter, long total) {
    Rows adds = counters.targets;
    long offer = (total << Integer.SIZE) | counters.operatorOf[counter];
    work += 5 + 2L * adds.length(counter);
    for (int i = adds.start[counter]; i < adds.start[counter + 1]; i++) {
      int atom = adds.items[i];
      long old = offers[atom];
      if (total < old >> Integer.SIZE) {
        offers[atom] = offer;
        if (cheapestFirst) {
          candidates.add(total, atom);
        } else if (old == NO_OFFER) {
          order[reached++] = atom;
        }
      } else if (lastWins && total == old >> Integer.SIZE) {
        offers[atom] = offer;
      }
    }
  }
}
