package dev.replan.report.dataset;

import dev.replan.config.Quantities;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A number that the experiment set. The unit and the help may be empty. */
public record FactorColumn(String name, String unit, String help) {
  public static final FactorColumn DELAY = new FactorColumn("delay", "s", "");
  public static final FactorColumn IMPACT = new FactorColumn("impact", "", "");
  public static final FactorColumn FRIENDLINESS = new FactorColumn("friendliness", "", "");

  /** The factors of the paper's tests. They are factors wherever a file has them. */
  public static final List<FactorColumn> PAPERS = List.of(DELAY, IMPACT, FRIENDLINESS);

  static FactorColumn named(String name) {
    return PAPERS.stream()
        .filter(factor -> factor.name.equals(name))
        .findFirst()
        .orElse(new FactorColumn(name, "", ""));
  }

  public boolean is(FactorColumn other) {
    return name.equals(other.name);
  }

  /** Returns NaN where the factor was not set. */
  public double of(EpisodeRow row) {
    return row.levels().get(this);
  }

  /** Returns "Delay (s)". */
  public String title() {
    return StringUtils.capitalize(name) + (unit.isEmpty() ? "" : " (" + unit + ")");
  }

  /** Returns "0.5 s". */
  public String withUnit(double level) {
    return label(level) + (unit.isEmpty() || Double.isNaN(level) ? "" : " " + unit);
  }

  /** Prints a level. An empty cell is a level of its own. */
  public static String label(double level) {
    return Double.isNaN(level) ? "none" : Quantities.plain(level);
  }
}
