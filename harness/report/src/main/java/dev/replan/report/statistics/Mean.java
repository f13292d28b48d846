package dev.replan.report.statistics;

import java.util.Optional;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** The mean of at least one value. The standard deviation of a single value is given as 0. */
public record Mean(int count, double value, double deviation) {
  public static Optional<Mean> of(double[] values) {
    return values.length == 0
        ? Optional.empty()
        : Optional.of(
            new Mean(values.length, StatUtils.mean(values), Math.sqrt(StatUtils.variance(values))));
  }

  /** Returns Student's interval, which takes two values. */
  public Optional<Estimate> interval() {
    if (count < 2) {
      return Optional.empty();
    }
    double t = new TDistribution(null, count - 1).inverseCumulativeProbability(0.975);
    double half = t * deviation / Math.sqrt(count);
    return Optional.of(new Estimate(value, value - half, value + half));
  }
}
