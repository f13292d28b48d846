package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.OutcomeKind;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Successes among at least one episode. An error is a loss.
 *
 * @param effective how many independent episodes these are worth, which is fewer if some are copies
 */
public record Rate(int successes, int episodes, int errors, int unsettled, double effective) {
  private static final double Z_95 = 1.959963984540054;

  public static Rate of(Dataset data) {
    int successes = 0;
    int errors = 0;
    int unsettled = 0;
    for (EpisodeRow row : data.rows()) {
      successes += row.success() ? 1 : 0;
      errors += row.ending() == OutcomeKind.ERROR ? 1 : 0;
      unsettled += row.unsettled() ? 1 : 0;
    }
    return new Rate(successes, data.size(), errors, unsettled, data.effectiveSize());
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
    double pull = Z_95 * Z_95 / effective;
    double centre = (value() + pull / 2) / (1 + pull);
    double half = Math.sqrt(pull * (value() * (1 - value()) + pull / 4)) / (1 + pull);
    return new Estimate(
        value(), successes == 0 ? 0 : centre - half, successes == episodes ? 1 : centre + half);
  }
}
