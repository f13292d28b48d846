package dev.replan.planning;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A constant plus multiples of quantities, in the order of their indices. It is immutable. It has
 * no value where one of its quantities has none, even if that one's factor is 0.
 */
public final class LinearSum {
  private static final Quantity[] NO_QUANTITIES = {};
  private static final double[] NO_FACTORS = {};

  private final Quantity[] quantities;
  private final double[] factors;
  private final double constant;

  private LinearSum(Quantity[] quantities, double[] factors, double constant) {
    this.quantities = quantities;
    this.factors = factors;
    this.constant = constant + 0.0;
  }

  public static LinearSum of(double constant) {
    return new LinearSum(NO_QUANTITIES, NO_FACTORS, constant);
  }

  public static LinearSum of(Quantity quantity) {
    return new LinearSum(new Quantity[] {quantity}, new double[] {1}, 0);
  }

  /** Returns the number of its quantities. */
  public int terms() {
    return quantities.length;
  }

  public Quantity quantity(int term) {
    return quantities[term];
  }

  public double factor(int term) {
    return factors[term];
  }

  public double factorOf(Quantity quantity) {
    for (int i = 0; i < quantities.length; i++) {
      if (quantities[i] == quantity) {
        return factors[i];
      }
    }
    return 0;
  }

  public double constant() {
    return constant;
  }

  /** Returns whether its value, where it has one, is the same in every state. */
  public boolean isConstant() {
    for (double factor : factors) {
      if (factor != 0) {
        return false;
      }
    }
    return true;
  }

  public LinearSum plus(LinearSum other) {
    Quantity[] merged = new Quantity[terms() + other.terms()];
    double[] sums = new double[merged.length];
    int size = 0;
    int mine = 0;
    int theirs = 0;
    while (mine < terms() || theirs < other.terms()) {
      int order = Integer.compare(indexAt(mine), other.indexAt(theirs));
      merged[size] = order <= 0 ? quantities[mine] : other.quantities[theirs];
      sums[size++] =
          Decimals.add(order <= 0 ? factors[mine++] : 0, order >= 0 ? other.factors[theirs++] : 0);
    }
    return new LinearSum(
        Arrays.copyOf(merged, size),
        Arrays.copyOf(sums, size),
        Decimals.add(constant, other.constant));
  }

  private int indexAt(int term) {
    return term < quantities.length ? quantities[term].index() : Integer.MAX_VALUE;
  }

  public LinearSum minus(LinearSum other) {
    return plus(other.times(-1));
  }

  public LinearSum times(double factor) {
    double[] scaled = new double[factors.length];
    Arrays.setAll(scaled, i -> Decimals.multiply(factors[i], factor));
    return new LinearSum(quantities, scaled, Decimals.multiply(constant, factor));
  }

  /** Returns this sum without the terms whose factor is 0. */
  public LinearSum trimmed() {
    int[] kept = IntStream.range(0, terms()).filter(term -> factors[term] != 0).toArray();
    return new LinearSum(
        Arrays.stream(kept).mapToObj(this::quantity).toArray(Quantity[]::new),
        Arrays.stream(kept).mapToDouble(this::factor).toArray(),
        constant);
  }

  public double value(StateView state) {
    return value(state.words);
  }

  /** Returns the value in a packed state. */
  public double value(long[] words) {
    double sum = constant;
    double size = Math.abs(constant);
    for (int i = 0; i < quantities.length; i++) {
      double term = factors[i] * quantities[i].read(words);
      sum += term;
      size += Math.abs(term);
    }
    return Decimals.tidy(sum, size);
  }

  public Sign sign(long[] words) {
    double sum = constant;
    double size = Math.abs(constant);
    for (int i = 0; i < quantities.length; i++) {
      double term = factors[i] * quantities[i].read(words);
      sum += term;
      size += Math.abs(term);
    }
    return Sign.of(sum, size);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LinearSum that
        && Arrays.equals(quantities, that.quantities)
        && Arrays.equals(factors, that.factors)
        && Double.compare(constant, that.constant) == 0;
  }

  @Override
  public int hashCode() {
    int hash = Arrays.hashCode(factors) * 31 + Double.hashCode(constant);
    for (Quantity quantity : quantities) {
      hash = hash * 1_000_003 + quantity.index();
    }
    return hash;
  }

  /** Returns text such as {@code wood - 2 * planks + 1}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < terms(); i++) {
      double size = Math.abs(factors[i]);
      text.append(factors[i] < 0 ? " - " : " + ")
          .append(size == 1 ? "" : Decimals.text(size) + " * ")
          .append(quantities[i]);
    }
    if (constant != 0 || terms() == 0) {
      text.append(constant < 0 ? " - " : " + ").append(Decimals.text(Math.abs(constant)));
    }
    return (text.charAt(1) == '-' ? "-" : "") + text.substring(3);
  }
}
