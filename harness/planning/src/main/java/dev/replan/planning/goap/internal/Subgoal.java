package dev.replan.planning.goap.internal;

import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.space.Bounds;
import java.util.List;

/** The set of states in which each fact lies between two bounds. It changes in place. */
final class Subgoal {
  private final long[] low;
  private final long[] high;

  Subgoal(int words) {
    this.low = new long[words];
    this.high = new long[words];
  }

  void load(long[] node) {
    Bits.copy(node, 0, low, 0, low.length);
    Bits.copy(node, low.length, high, 0, high.length);
  }

  void store(long[] node) {
    Bits.copy(low, 0, node, 0, low.length);
    Bits.copy(high, 0, node, low.length, high.length);
  }

  int low(Fact fact) {
    return fact.read(low);
  }

  int high(Fact fact) {
    return fact.read(high);
  }

  boolean admits(Fact fact, int value) {
    return low(fact) <= value && value <= high(fact);
  }

  double estimate(PairCosts.Table table) {
    return table.estimate(low, high);
  }

  void free(Fact fact) {
    bound(fact, fact.min(), fact.max());
  }

  boolean constrainsAny(List<Effect> effects) {
    for (int i = 0; i < effects.size(); i++) {
      Fact fact = effects.get(i).fact();
      if (low(fact) > fact.min() || high(fact) < fact.max()) {
        return true;
      }
    }
    return false;
  }

  /** Keeps the states in which a clause's bounds hold, and returns whether any is left. */
  boolean require(Clause clause) {
    List<Bounds> bounds = clause.bounds();
    for (int i = 0; i < bounds.size(); i++) {
      Bounds range = bounds.get(i);
      Fact fact = range.fact();
      if (!bound(fact, Math.max(low(fact), range.low()), Math.min(high(fact), range.high()))) {
        return false;
      }
    }
    return true;
  }

  /** Becomes the states from which the effects lead here, and returns whether there is any. */
  boolean regress(List<Effect> effects) {
    for (int i = effects.size() - 1; i >= 0; i--) {
      if (!regress(effects.get(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean regress(Effect effect) {
    Fact fact = effect.fact();
    if (effect.kind() == Effect.Kind.SET) {
      return admits(fact, effect.value()) && bound(fact, fact.min(), fact.max());
    }
    // Sums stop at the fact's own bounds, so every value meets those after the effect too.
    long from = low(fact) == fact.min() ? fact.min() : (long) low(fact) - effect.value();
    long to = high(fact) == fact.max() ? fact.max() : (long) high(fact) - effect.value();
    return bound(fact, Math.max(from, fact.min()), Math.min(to, fact.max()));
  }

  /**
   * Returns whether this has a state that the subgoal it was regressed from lacks. If not, the
   * action only adds cost.
   */
  boolean isLooserThan(Subgoal later, List<Effect> effects) {
    for (int i = 0; i < effects.size(); i++) {
      Fact fact = effects.get(i).fact();
      if (low(fact) < later.low(fact) || high(fact) > later.high(fact)) {
        return true;
      }
    }
    return false;
  }

  private boolean bound(Fact fact, long from, long to) {
    if (from > to) {
      return false;
    }
    fact.write(low, (int) from);
    fact.write(high, (int) to);
    return true;
  }
}
