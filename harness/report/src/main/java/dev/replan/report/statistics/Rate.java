package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Observation;
import java.util.SortedMap;
import java.util.TreeMap;

/** Successes among at least one episode. */
public record Rate(int successes, int episodes) {
  private static final double Z_95 = 1.959963984540054;

  public static Rate of(Dataset data) {
    return new Rate((int) data.rows().stream().filter(Observation::success).count(), data.size());
  }

  public static SortedMap<String, Rate> byAgent(Dataset data) {
    SortedMap<String, Rate> rates = new TreeMap<>();
    data.byAgent().forEach((agent, rows) -> rates.put(agent, of(rows)));
    return rates;
  }

  public double value() {
    return (double) successes / episodes;
  }

  /**
   * Returns the rate with Wilson's score interval, which ends exactly at 0 or 1 where it should.
   */
  public Estimate wilson() {
    double pull = Z_95 * Z_95 / episodes;
    double centre = (value() + pull / 2) / (1 + pull);
    double half = Math.sqrt(pull * (value() * (1 - value()) + pull / 4)) / (1 + pull);
    return new Estimate(
        value(), successes == 0 ? 0 : centre - half, successes == episodes ? 1 : centre + half);
  }
}
