package dev.replan.report.dataset;

import dev.replan.config.Quantities;

/** A parameter of the interference. */
public enum Factor {
  DELAY(Column.DELAY),
  IMPACT(Column.IMPACT),
  FRIENDLINESS(Column.FRIENDLINESS);

  private final Column column;

  Factor(Column column) {
    this.column = column;
  }

  public Column column() {
    return column;
  }

  public double of(Observation row) {
    return switch (this) {
      case DELAY -> row.condition().delay();
      case IMPACT -> row.condition().impact();
      case FRIENDLINESS -> row.condition().friendliness();
    };
  }

  /** Prints a level. An empty cell is a level of its own. */
  public static String label(double level) {
    return Double.isNaN(level) ? "none" : Quantities.plain(level);
  }
}
