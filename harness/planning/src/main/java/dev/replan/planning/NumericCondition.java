package dev.replan.planning;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says that a sum has one of some signs: {@code wood - 3 >= 0} allows zero and positive. */
public final class NumericCondition implements Condition {
  private static final int EVERY_SIGN = (1 << Sign.values().length) - 1;

  /** By the bits of the negative, zero and positive signs. */
  private static final List<String> SYMBOLS = List.of("", "<", "=", "<=", ">", "!=", ">=", "");

  private final LinearSum sum;
  private final int signs;

  private NumericCondition(LinearSum sum, int signs) {
    this.sum = sum;
    this.signs = signs;
  }

  /** Returns the condition, or its answer if no state changes that. */
  public static Condition of(LinearSum sum, Sign... allowed) {
    int signs = 0;
    for (Sign sign : allowed) {
      signs |= sign.bit;
    }
    NumericCondition test = new NumericCondition(sum, signs);
    if (sum.terms() > 0 && !Double.isNaN(sum.constant())) {
      return test;
    }
    return test.accepts(Sign.of(sum.constant(), 0)) ? Condition.always() : Condition.never();
  }

  public LinearSum sum() {
    return sum;
  }

  public boolean accepts(Sign sign) {
    return (signs & sign.bit) != 0;
  }

  /** Returns how the sum must compare with 0, or nothing if it only matters that it has a value. */
  public String symbol() {
    return SYMBOLS.get(signs % SYMBOLS.size());
  }

  @Override
  public boolean holds(StateView state) {
    return holds(state.words);
  }

  /** Tests a packed state. */
  public boolean holds(long[] words) {
    return accepts(sum.sign(words));
  }

  @Override
  public NumericCondition negate() {
    return new NumericCondition(sum, ~signs & EVERY_SIGN);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NumericCondition that && signs == that.signs && sum.equals(that.sum);
  }

  @Override
  public int hashCode() {
    return sum.hashCode() * 31 + signs;
  }

  @Override
  public String toString() {
    String terms = "" + sum.minus(LinearSum.of(sum.constant()));
    return symbol().isEmpty()
        ? terms + (accepts(Sign.ZERO) ? " has a value" : " has no value")
        : terms + " " + symbol() + " " + Decimals.text(-sum.constant());
  }
}
