package dev.replan.planning;

import java.math.BigDecimal;
import java.util.stream.DoubleStream;

/**
 * Keeps binary rounding out of decimal arithmetic. Each result is moved to the decimal of 12 or 13
 * digits that lies within its rounding error, if there is one. So 0.1 + 0.2 is the very number 0.3,
 * errors do not pile up along a plan, and states that are equal on paper are equal in memory.
 */
public final class Decimals {
  private static final int DIGITS = 12;
  private static final double DIGITS_A_BIT = 0.30103;

  /** The rounding error of a short sum, as a share of its largest term. */
  static final double NOISE = 2e-15;

  /** These powers of ten are exact in a double. */
  private static final double[] POWERS =
      DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

  private Decimals() {}

  static double add(double first, double second) {
    return tidy(first + second, Math.max(Math.abs(first), Math.abs(second)));
  }

  static double multiply(double first, double second) {
    return tidy(first * second, Math.abs(first * second));
  }

  /** Takes a result, and the size of the largest term that went into it. */
  static double tidy(double value, double size) {
    if (value == Math.rint(value)) {
      return value + 0.0;
    }
    int places = DIGITS - (int) Math.floor((Math.getExponent(size) + 1) * DIGITS_A_BIT);
    if (places < 0 || places >= POWERS.length) {
      return value;
    }
    double decimal = Math.rint(value * POWERS[places]) / POWERS[places];
    return Math.abs(decimal - value) <= NOISE * size ? decimal + 0.0 : value;
  }

  /** Writes a number without an exponent or needless zeros. */
  public static String text(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : "undefined";
  }
}
