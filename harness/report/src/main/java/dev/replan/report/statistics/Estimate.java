package dev.replan.report.statistics;

/** A value with its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
  public Estimate negate() {
    return new Estimate(-value, -high, -low);
  }

  /** Cuts the interval to the values that are possible, which costs it no coverage. */
  public Estimate within(double least, double most) {
    return new Estimate(value, Math.max(least, low), Math.min(most, high));
  }
}
