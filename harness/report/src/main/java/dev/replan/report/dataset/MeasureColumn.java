package dev.replan.report.dataset;

/** A number that a world gave at the end of each episode. The unit and the help may be empty. */
public record MeasureColumn(String name, String unit, String help) {
  /** Returns NaN where the world lacks the measure. */
  public double of(EpisodeRow row) {
    return row.measures().getOrDefault(name, Double.NaN);
  }

  public String title() {
    return name + (unit.isEmpty() ? "" : " (" + unit + ")");
  }
}
