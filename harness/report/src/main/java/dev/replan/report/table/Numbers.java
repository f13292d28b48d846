package dev.replan.report.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Prints finite numbers for tables and sentences, whatever the locale. */
public final class Numbers {
  private static final double SMALLEST_P = 0.001;
  private static final MathContext SURE_DIGITS = new MathContext(14);

  private Numbers() {}

  /** Rounds to so many decimals. Zero never has a sign. */
  public static String fixed(double value, int decimals) {
    // Two ways to one value can differ in the last bits, which must not decide how a half is
    // rounded.
    return BigDecimal.valueOf(value)
        .round(SURE_DIGITS)
        .setScale(decimals, RoundingMode.HALF_UP)
        .toPlainString();
  }

  /** Rounds to so many significant digits, with an exponent only for very small values. */
  public static String significant(double value, int digits) {
    BigDecimal rounded =
        BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
    return rounded.scale() <= 0 ? rounded.toPlainString() : rounded.toString().replace('E', 'e');
  }

  public static String grouped(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Prints a share as a whole percentage, or more finely where that would say all or none. */
  public static String percent(double share) {
    boolean nearEnd = share > 0 && share < 1 && Math.min(share, 1 - share) < 0.005;
    if (share > 0 && share < 0.0001) {
      return "<0.01%";
    }
    return fixed(100 * share, nearEnd ? 2 : 0) + "%";
  }

  /** Prints a p-value for a table: {@code 0.031} or {@code <0.001}. */
  public static String p(double p) {
    return p < SMALLEST_P ? "<" + SMALLEST_P : fixed(p, 3);
  }

  /** Prints a p-value for a sentence: {@code p = 0.031} or {@code p < 0.001}. */
  public static String pClause(double p) {
    return p < SMALLEST_P
        ? "p < " + SMALLEST_P
        : p > 1 - SMALLEST_P ? "p > " + (1 - SMALLEST_P) : "p = " + fixed(p, 3);
  }
}
