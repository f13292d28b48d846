package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The mean of at least one value. The standard deviation of a single value is given as 0.
 *
 * @param effective how many independent values these are worth
 * @param least what the true mean cannot be below
 * @param most what it cannot be above
 */
public record Mean(
    int count, double value, double deviation, double effective, double least, double most) {

  /** Returns the mean of a time, which lies between 0 and the time-out. */
  public static Optional<Mean> ofTime(Dataset data, ToDoubleFunction<EpisodeRow> time) {
    double longest =
        data.rows().stream()
            .mapToDouble(row -> Math.max(row.timeout(), row.cappedTime()))
            .max()
            .orElse(Double.NaN);
    return of(data, time, Double.isNaN(longest) ? Double.POSITIVE_INFINITY : longest);
  }

  /** A quantity that is never negative in the episodes is taken for one that cannot be. */
  public static Optional<Mean> of(Dataset data, ToDoubleFunction<EpisodeRow> quantity) {
    return of(data, quantity, Double.POSITIVE_INFINITY);
  }

  private static Optional<Mean> of(
      Dataset data, ToDoubleFunction<EpisodeRow> quantity, double most) {
    Dataset given = data.where(row -> Double.isFinite(quantity.applyAsDouble(row)));
    double[] values = given.values(quantity);
    return values.length == 0
        ? Optional.empty()
        : Optional.of(
            new Mean(
                values.length,
                StatUtils.mean(values),
                Math.sqrt(StatUtils.variance(values)),
                given.effectiveSize(),
                values[0] < 0 ? Double.NEGATIVE_INFINITY : 0,
                most));
  }

  /** Returns Student's interval, which takes two independent values. */
  public Optional<Estimate> interval() {
    if (effective < 2) {
      return Optional.empty();
    }
    double t = new TDistribution(null, effective - 1).inverseCumulativeProbability(0.975);
    double half = t * deviation * Math.sqrt((count - 1.0) / count / (effective - 1));
    return Optional.of(new Estimate(value, value - half, value + half).within(least, most));
  }
}
