package dev.replan.worlds;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One condition of an experiment: a level for each {@link Factor}.
 *
 * @param levels by the factor's name, in the order of the columns
 */
public record Interference(Map<String, Double> levels) {
  /** Leaves every factor calm, so that a world is undisturbed. */
  public static final Interference NONE = new Interference(Map.of());

  public Interference {
    levels = Collections.unmodifiableMap(new LinkedHashMap<>(levels));
  }

  /** Sets the {@link Factor#USUAL} three. */
  public Interference(double delay, double impact, double friendliness) {
    this(
        NONE.with(Factor.DELAY, delay)
            .with(Factor.IMPACT, impact)
            .with(Factor.FRIENDLINESS, friendliness)
            .levels);
  }

  /** Returns a factor's level, which is calm if this condition does not set it. */
  public double level(Factor factor) {
    return levels.getOrDefault(factor.name(), factor.calm());
  }

  /** Returns this condition with a factor at a level within its bounds. */
  public Interference with(Factor factor, double level) {
    if (!(factor.min() <= level && level <= factor.max())) {
      throw new IllegalArgumentException(
          "%s must be between %s and %s, but is %s"
              .formatted(factor.name(), factor.min(), factor.max(), level));
    }
    Map<String, Double> more = new LinkedHashMap<>(levels);
    more.put(factor.name(), level);
    return new Interference(more);
  }

  public double delay() {
    return level(Factor.DELAY);
  }

  public double impact() {
    return level(Factor.IMPACT);
  }

  public double friendliness() {
    return level(Factor.FRIENDLINESS);
  }
}
