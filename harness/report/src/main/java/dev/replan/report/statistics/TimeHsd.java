package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.statistics.model.StudentizedRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The paper's test of time: Tukey's HSD on log solution time, in Kramer's form for unequal groups.
 */
public final class TimeHsd {
  // Less variance than this is rounding: every agent's times are all the same.
  private static final double NO_VARIANCE = 1e-20;

  /** A difference in mean log time, with its simultaneous interval and adjusted p-value. */
  public record Difference(Pair pair, Estimate logRatio, double p) {}

  private TimeHsd() {}

  /** Returns nothing unless two agents have successes and some agent's times vary. */
  public static List<Difference> of(Dataset data) {
    Map<String, Mean> means = new LinkedHashMap<>();
    data.byAgent()
        .forEach(
            (agent, rows) ->
                Mean.of(rows, row -> Math.log(row.time()))
                    .ifPresent(mean -> means.put(agent, mean)));
    int freedom = means.values().stream().mapToInt(mean -> mean.count() - 1).sum();
    double squares =
        means.values().stream()
            .mapToDouble(mean -> (mean.count() - 1) * mean.deviation() * mean.deviation())
            .sum();
    if (means.size() < 2 || freedom < 1 || squares / freedom < NO_VARIANCE) {
      return List.of();
    }
    var range = new StudentizedRange(means.size(), freedom);
    double critical = range.quantile(0.95);
    List<Difference> differences = new ArrayList<>();
    for (Pair pair : Pair.among(List.copyOf(means.keySet()))) {
      Mean first = Objects.requireNonNull(means.get(pair.first()));
      Mean second = Objects.requireNonNull(means.get(pair.second()));
      double gap = first.value() - second.value();
      double error =
          Math.sqrt(squares / freedom / 2 * (1.0 / first.count() + 1.0 / second.count()));
      var estimate = new Estimate(gap, gap - critical * error, gap + critical * error);
      differences.add(new Difference(pair, estimate, 1 - range.cdf(Math.abs(gap) / error)));
    }
    return differences;
  }
}
