package dev.replan.worlds.kit;

/** The distribution of the time between two changes. Each has the delay as its mean. */
public enum Gaps {
  EXPONENTIAL,
  FIXED,
  /** Uniform between zero and twice the delay. */
  UNIFORM;

  double draw(double delay, Draws draws) {
    if (Double.isInfinite(delay)) {
      return delay;
    }
    return switch (this) {
      case EXPONENTIAL -> delay * draws.nextExponential();
      case FIXED -> delay;
      case UNIFORM -> 2 * delay * draws.nextDouble();
    };
  }
}
