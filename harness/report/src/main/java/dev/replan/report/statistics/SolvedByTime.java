package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import java.util.ArrayList;
import java.util.List;

/** The share of an agent's episodes, failures included, that are solved by a given time. */
public record SolvedByTime(String agent, List<CurvePoint> points) {
  private static final int STEPS = 100;

  /** The share solved in at most this many seconds. */
  public record CurvePoint(double time, double share) {}

  /** Samples each agent's curve evenly up to the time-out, or else up to the longest time. */
  public static List<SolvedByTime> of(Dataset data) {
    double horizon =
        data.rows().stream()
            .mapToDouble(row -> Math.max(orZero(row.timeout()), orZero(row.time())))
            .max()
            .orElse(0);
    List<SolvedByTime> curves = new ArrayList<>();
    if (horizon > 0) {
      data.byAgent().forEach((agent, rows) -> curves.add(curve(agent, rows, horizon)));
    }
    return curves;
  }

  private static SolvedByTime curve(String agent, Dataset rows, double horizon) {
    double[] times = rows.values(EpisodeRow::time);
    List<CurvePoint> points = new ArrayList<>();
    int solved = 0;
    for (int step = 0; step <= STEPS; step++) {
      double time = step == STEPS ? horizon : horizon * step / STEPS;
      while (solved < times.length && times[solved] <= time) {
        solved++;
      }
      points.add(new CurvePoint(time, (double) solved / rows.size()));
    }
    return new SolvedByTime(agent, points);
  }

  private static double orZero(double value) {
    return Double.isNaN(value) ? 0 : value;
  }
}
