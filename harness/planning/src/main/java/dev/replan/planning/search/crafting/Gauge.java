package dev.replan.planning.search.crafting;

import dev.replan.planning.Fact;
import dev.replan.planning.LinearSum;

/** A number that can be read off a state. */
sealed interface Gauge {
  double read(long[] state);

  /** Changes a state so that it shows this value, as far as that can be done. */
  void write(long[] state, double shown);

  double min();

  double max();

  /** A counter, or a flag as 0 or 1. */
  record OfFact(Fact fact) implements Gauge {
    @Override
    public double read(long[] state) {
      return fact.read(state);
    }

    @Override
    public void write(long[] state, double shown) {
      fact.write(state, (int) Math.max(min(), Math.min(max(), shown)));
    }

    @Override
    public double min() {
      return fact.min();
    }

    @Override
    public double max() {
      return fact.max();
    }
  }

  /** Real quantities, of which the first has the factor 1. */
  record OfSum(LinearSum sum) implements Gauge {
    @Override
    public double read(long[] state) {
      return sum.value(state);
    }

    @Override
    public void write(long[] state, double shown) {
      sum.quantity(0).write(state, sum.quantity(0).read(state) + shown - read(state));
    }

    @Override
    public double min() {
      return Double.NEGATIVE_INFINITY;
    }

    @Override
    public double max() {
      return Double.POSITIVE_INFINITY;
    }
  }

  /** 1 where a choice has this value, and otherwise 0. */
  record OfValue(Fact fact, int value) implements Gauge {
    @Override
    public double read(long[] state) {
      return fact.read(state) == value ? 1 : 0;
    }

    @Override
    public void write(long[] state, double shown) {
      if (shown > 0) {
        fact.write(state, value);
      } else if (read(state) > 0) {
        fact.write(state, value == fact.min() ? fact.max() : fact.min());
      }
    }

    @Override
    public double min() {
      return 0;
    }

    @Override
    public double max() {
      return 1;
    }
  }
}
