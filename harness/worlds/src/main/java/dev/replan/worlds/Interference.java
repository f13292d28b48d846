package dev.replan.worlds;

/**
 * How a world changes on its own. Each world documents what it changes.
 *
 * @param delay the mean time between changes, in seconds
 * @param impact the mean share of changeable things that one change touches
 * @param friendliness the chance that a touched thing is set in the agent's favour
 */
public record Interference(double delay, double impact, double friendliness) {
  /** A world that never changes on its own. */
  public static final Interference NONE = new Interference(Double.POSITIVE_INFINITY, 0, 0);

  public Interference {
    if (!(delay > 0 && impact >= 0 && impact <= 1 && friendliness >= 0 && friendliness <= 1)) {
      throw new IllegalArgumentException(
          "delay must be positive, and impact and friendliness between 0 and 1");
    }
  }
}
