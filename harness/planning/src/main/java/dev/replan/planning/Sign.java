package dev.replan.planning;

/** Where a difference lies. */
public enum Sign {
  NEGATIVE(1),
  ZERO(2),
  POSITIVE(4),
  UNDEFINED(8);

  /** Numbers this close are equal, as three thirds and one must be. */
  public static final double TOLERANCE = 1e-9;

  /** Stands for it in a set of signs. */
  final int bit;

  Sign(int bit) {
    this.bit = bit;
  }

  /** Takes a difference, and the size of the largest term that went into it. */
  public static Sign of(double difference, double size) {
    if (!Double.isFinite(difference)) {
      return Double.isNaN(difference) ? UNDEFINED : difference > 0 ? POSITIVE : NEGATIVE;
    }
    double tolerance = difference == Math.rint(difference) ? 0 : TOLERANCE + Decimals.NOISE * size;
    return difference > tolerance ? POSITIVE : difference < -tolerance ? NEGATIVE : ZERO;
  }
}
