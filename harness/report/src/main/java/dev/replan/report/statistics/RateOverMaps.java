package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.statistics.model.MapTest;
import java.util.List;

/**
 * A success rate in which every map weighs the same.
 *
 * @param estimate its interval is about other maps like these if {@link #generalises()}, and
 *     otherwise Wilson's, about these maps alone
 */
public record RateOverMaps(Estimate estimate, int maps, int episodes) {
  /** Takes at least one episode. */
  public static RateOverMaps of(Dataset data) {
    List<Double> rates =
        data.by(data::mapOf).values().stream().map(map -> Rate.of(map).value()).toList();
    double mean = rates.stream().mapToDouble(rate -> rate).average().orElseThrow();
    if (rates.size() < PairedLead.FEWEST_MAPS) {
      return new RateOverMaps(Rate.of(data).wilson(), rates.size(), data.size());
    }
    var test =
        new MapTest(
            rates.stream().map(rate -> new MapTest.Span(rate, rate)).toList(),
            rates.size() / data.effectiveSize());
    MapTest.Span span = test.interval(Verdicts.LEVEL);
    return new RateOverMaps(
        new Estimate(mean, span.least(), span.most()).within(0, 1), rates.size(), data.size());
  }

  public boolean generalises() {
    return maps >= PairedLead.FEWEST_MAPS;
  }
}
