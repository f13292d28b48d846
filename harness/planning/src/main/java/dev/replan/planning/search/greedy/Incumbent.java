package dev.replan.planning.search.greedy;

import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.function.Consumer;

/** The cheapest plan so far, which several searches try to beat. */
final class Incumbent {
  /** A gain smaller than this share may only be the rounding of a sum in another order. */
  private static final double ROUNDING = 1e-12;

  private final ForwardSpace space;
  private final long[] start;
  private final Consumer<IntList> listener;
  private IntList plan = new IntList();
  private double cost = Double.POSITIVE_INFINITY;

  /** The listener hears of each plan that is cheaper than all before it, the first included. */
  Incumbent(ForwardSpace space, long[] start, IntList first, Consumer<IntList> listener) {
    this.space = space;
    this.start = start;
    this.listener = listener;
    offer(first);
  }

  void offer(IntList other) {
    double sum = 0;
    long[] state = start.clone();
    long[] next = start.clone();
    for (int i = 0; i < other.size(); i++) {
      sum += space.follow(other.get(i), state, next);
      System.arraycopy(next, 0, state, 0, state.length);
    }
    if (sum < bound()) {
      plan = other;
      cost = sum;
      listener.accept(other);
    }
  }

  IntList plan() {
    return plan;
  }

  /** Returns what a better plan must cost less than. */
  double bound() {
    return cost * (1 - ROUNDING);
  }
}
