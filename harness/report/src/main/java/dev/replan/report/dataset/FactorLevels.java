package dev.replan.report.dataset;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An episode's condition: the level of each factor that was set, by the factor's name. */
public record FactorLevels(Map<String, Double> byName) {
  /** Returns NaN for a factor that was not set. */
  public double get(FactorColumn factor) {
    return byName.getOrDefault(factor.name(), Double.NaN);
  }

  public FactorLevels only(List<FactorColumn> factors) {
    Map<String, Double> kept = new HashMap<>();
    for (FactorColumn factor : factors) {
      if (byName.containsKey(factor.name())) {
        kept.put(factor.name(), get(factor));
      }
    }
    return new FactorLevels(kept);
  }

  /** Orders by the first factor, then by the second, and so on. */
  public static Comparator<FactorLevels> order(List<FactorColumn> factors) {
    return Comparator.comparing(
        levels -> factors.stream().mapToDouble(levels::get).toArray(), Arrays::compare);
  }
}
