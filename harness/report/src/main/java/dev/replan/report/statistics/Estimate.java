package dev.replan.report.statistics;

/** A value with its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
  public Estimate negate() {
    return new Estimate(-value, -high, -low);
  }

  public boolean excludesZero() {
    return low > 0 || high < 0;
  }
}
