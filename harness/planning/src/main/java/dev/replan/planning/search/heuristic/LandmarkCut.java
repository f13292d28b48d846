package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;

/**
 * The admissible LM-cut heuristic (Helmert and Domshlak 2009). It finds sets of actions of which
 * every plan uses one, and charges each set the price of its cheapest member.
 *
 * <p>All operators of an action share its price, which keeps the sum admissible under conditional
 * effects. A successor keeps those sets of its parent that its action is not in, and so needs few
 * cuts of its own (Pommerening and Helmert 2013).
 */
public final class LandmarkCut implements Heuristic {
  private final Relaxation relaxation;
  private final WholeCosts costs;
  private final Rows achievers;
  private final Rows operatorsOf;
  private final int[] fullPrices;
  private final int[] prices;
  private final MaxCosts maxCosts;
  private final boolean[] inZone;
  private final boolean[] inCut;
  private final IntList zone = new IntList();
  private final IntList cut = new IntList();

  /** The parent's sets, each as its charge, its size and its actions. */
  private final IntList inherited = new IntList();

  private final int[] parentPrices;
  private long parentTotal;
  private boolean inherit;
  private final Meter meter;

  public LandmarkCut(Relaxation relaxation, WholeCosts costs, Meter meter) {
    this.meter = meter;
    this.relaxation = relaxation;
    this.costs = costs;
    achievers = relaxation.adds.inverse(relaxation.atoms);
    operatorsOf = relaxation.operatorsOf;
    fullPrices = relaxation.prices(costs::of);
    prices = fullPrices.clone();
    parentPrices = fullPrices.clone();
    maxCosts = new MaxCosts(relaxation, prices, meter);
    inZone = new boolean[relaxation.atoms];
    inCut = new boolean[costs.actions()];
  }

  @Override
  public void start(long[] state) {
    inherit = false;
  }

  /** Finding the parent's landmarks again pays only if several children inherit them. */
  @Override
  public void expect(long[] parent, int children) {
    inherit = children > 1;
    if (inherit) {
      evaluateParent(parent);
    }
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    return inherit ? evaluateChild(nodes.operator(node), state) : evaluateParent(state);
  }

  /** Evaluates a state from scratch, and makes it the parent. */
  private double evaluateParent(long[] state) {
    System.arraycopy(fullPrices, 0, prices, 0, prices.length);
    inherited.clear();
    parentTotal = sumOfCuts(state, true);
    System.arraycopy(prices, 0, parentPrices, 0, prices.length);
    return parentTotal < 0 ? Double.POSITIVE_INFINITY : costs.toCost(parentTotal);
  }

  /** Evaluates the state that an action makes from the parent. */
  private double evaluateChild(int action, long[] state) {
    System.arraycopy(parentPrices, 0, prices, 0, prices.length);
    long kept = parentTotal;
    for (int at = 0; at < inherited.size(); at += 2 + inherited.get(at + 1)) {
      kept -= refundIfUsed(at, action);
    }
    long fresh = sumOfCuts(state, false);
    return fresh < 0 ? Double.POSITIVE_INFINITY : costs.toCost(kept + fresh);
  }

  private int refundIfUsed(int at, int action) {
    int end = at + 2 + inherited.get(at + 1);
    int member = at + 2;
    while (member < end && inherited.get(member) != action) {
      member++;
    }
    if (member == end) {
      return 0;
    }
    for (member = at + 2; member < end; member++) {
      int refunded = inherited.get(member);
      for (int i = operatorsOf.start[refunded]; i < operatorsOf.start[refunded + 1]; i++) {
        prices[operatorsOf.items[i]] += inherited.get(at);
      }
    }
    return inherited.get(at);
  }

  /** Cuts until the goal costs nothing. Returns -1 for a dead end. */
  private long sumOfCuts(long[] state, boolean bequeath) {
    maxCosts.compute(state);
    meter.charge(100 + relaxation.atoms / 2 + prices.length / 2 + relaxation.workOfAtoms());
    if (maxCosts.of(relaxation.goal) == MaxCosts.UNREACHED) {
      return -1;
    }
    long total = 0;
    while (maxCosts.of(relaxation.goal) > 0) {
      int charge = findCut();
      total += charge;
      if (bequeath) {
        inherited.add(charge);
        inherited.add(cut.size());
      }
      while (!cut.isEmpty()) {
        int action = cut.removeLast();
        inCut[action] = false;
        if (bequeath) {
          inherited.add(action);
        }
        for (int i = operatorsOf.start[action]; i < operatorsOf.start[action + 1]; i++) {
          prices[operatorsOf.items[i]] -= charge;
          maxCosts.cheapened(operatorsOf.items[i]);
        }
      }
      maxCosts.update();
    }
    return total;
  }

  /**
   * Collects the actions that enter the goal zone, and returns their lowest price. Like Lauer and
   * Fickert (2020) it skips the forward pass that would drop a few of them.
   */
  private int findCut() {
    markGoalZone();
    int lowest = Integer.MAX_VALUE;
    for (int z = 0; z < zone.size(); z++) {
      int atom = zone.get(z);
      meter.charge(20 + 10L * achievers.length(atom));
      for (int i = achievers.start[atom]; i < achievers.start[atom + 1]; i++) {
        int operator = achievers.items[i];
        int critical = maxCosts.critical(operator);
        int action = relaxation.actionOf[operator];
        if (critical != MaxCosts.NONE && !inZone[critical] && !inCut[action]) {
          inCut[action] = true;
          cut.add(action);
          lowest = Math.min(lowest, prices[operator]);
        }
      }
    }
    while (!zone.isEmpty()) {
      inZone[zone.removeLast()] = false;
    }
    return lowest;
  }

  /** Marks the atoms from which free operators lead to the goal. */
  private void markGoalZone() {
    inZone[relaxation.goal] = true;
    zone.add(relaxation.goal);
    for (int z = 0; z < zone.size(); z++) {
      int atom = zone.get(z);
      for (int i = achievers.start[atom]; i < achievers.start[atom + 1]; i++) {
        int operator = achievers.items[i];
        int critical = prices[operator] == 0 ? maxCosts.critical(operator) : MaxCosts.NONE;
        if (critical != MaxCosts.NONE && !inZone[critical]) {
          inZone[critical] = true;
          zone.add(critical);
        }
      }
    }
  }
}
