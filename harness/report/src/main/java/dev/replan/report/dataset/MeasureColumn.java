package dev.replan.report.dataset;

import dev.replan.worlds.optimal.OptimalAgent;

/** A number that a world gave at the end of each episode. The unit and the help may be empty. */
public record MeasureColumn(String name, String unit, String help) {
  /** Only the episodes of an exact reference have this. */
  public static final MeasureColumn BEST_CHANCE =
      new MeasureColumn(OptimalAgent.CHANCE.name(), "", OptimalAgent.CHANCE.help());

  /** Returns NaN where the world lacks the measure. */
  public double of(EpisodeRow row) {
    return row.measures().getOrDefault(name, Double.NaN);
  }

  public String title() {
    return name + (unit.isEmpty() ? "" : " (" + unit + ")");
  }
}
