package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.AtomQueue;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import java.util.Arrays;

/**
 * The h-max cost of every atom, and for every operator its critical atom: the dearest that it
 * needs. Both are kept up to date while operators get cheaper.
 */
public final class MaxCosts {
  public static final long UNREACHED = Long.MAX_VALUE;
  public static final int NONE = -1;

  private final Relaxation relaxation;
  private final Rows users;
  private final long[] used;
  private final int[] needCounts;
  private final long[] trueAtoms;
  private final long[] cost;
  private final int[] missing;
  private final int[] critical;
  private final AtomQueue queue = new AtomQueue();

  /** Atoms to handle before the queue, because they cost as little as the one in hand. */
  private final IntList next = new IntList();

  private final int[] prices;
  private final Meter meter;

  /** Takes the price of each operator, in an array that the caller goes on to change. */
  public MaxCosts(Relaxation relaxation, int[] prices, Meter meter) {
    this.meter = meter;
    this.relaxation = relaxation;
    this.prices = prices;
    users = relaxation.needs.inverse(relaxation.atoms);
    used = users.occupied(relaxation.atoms);
    needCounts = new int[relaxation.operators()];
    Arrays.setAll(needCounts, relaxation.needs::length);
    trueAtoms = relaxation.newAtomSet();
    cost = new long[relaxation.atoms];
    missing = new int[needCounts.length];
    critical = new int[needCounts.length];
  }

  public long of(int atom) {
    return cost[atom];
  }

  /** Returns an operator's critical atom, or {@link #NONE} if it is never reached. */
  public int critical(int operator) {
    return missing[operator] == 0 ? critical[operator] : NONE;
  }

  public void compute(long[] state) {
    Arrays.fill(cost, UNREACHED);
    System.arraycopy(needCounts, 0, missing, 0, missing.length);
    relaxation.atomsOf(state, trueAtoms);
    Bits.listCommon(used, trueAtoms, next);
    for (int i = 0; i < next.size(); i++) {
      cost[next.get(i)] = 0;
    }
    for (int atom = take(); atom != NONE; atom = take()) {
      meter.charge(40 + 5L * users.length(atom));
      for (int i = users.start[atom]; i < users.start[atom + 1]; i++) {
        int operator = users.items[i];
        if (--missing[operator] == 0) {
          critical[operator] = atom;
          offer(operator, cost[atom]);
        }
      }
    }
  }

  /** Notes that an operator's price has fallen. {@link #update} must follow. */
  public void cheapened(int operator) {
    if (missing[operator] == 0) {
      critical[operator] = dearestNeed(operator, critical[operator]);
      offer(operator, NONE);
    }
  }

  public void update() {
    for (int atom = take(); atom != NONE; atom = take()) {
      meter.charge(40 + 5L * users.length(atom));
      for (int i = users.start[atom]; i < users.start[atom + 1]; i++) {
        int operator = users.items[i];
        if (critical[operator] == atom && missing[operator] == 0) {
          critical[operator] = dearestNeed(operator, atom);
          offer(operator, cost[atom]);
        }
      }
    }
  }

  private int dearestNeed(int operator, int candidate) {
    Rows needs = relaxation.needs;
    int dearest = candidate;
    for (int i = needs.start[operator]; i < needs.start[operator + 1]; i++) {
      if (cost[needs.items[i]] > cost[dearest]) {
        dearest = needs.items[i];
      }
    }
    return dearest;
  }

  private void offer(int operator, long current) {
    long total = Math.min(AtomQueue.MAX_COST, cost[critical[operator]] + prices[operator]);
    Rows adds = relaxation.adds;
    meter.charge(8 + 3L * adds.length(operator));
    for (int i = adds.start[operator]; i < adds.start[operator + 1]; i++) {
      int atom = adds.items[i];
      if (total < cost[atom]) {
        cost[atom] = total;
        if (total == current) {
          next.add(atom);
        } else {
          queue.add(total, atom);
        }
      }
    }
  }

  private int take() {
    if (!next.isEmpty()) {
      return next.removeLast();
    }
    while (!queue.isEmpty()) {
      long queuedAt = queue.lowestCost();
      int atom = queue.remove();
      if (cost[atom] == queuedAt) {
        return atom;
      }
    }
    return NONE;
  }
}
