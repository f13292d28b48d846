package dev.replan.worlds;

import java.util.List;

/**
 * A number that an experiment varies. Its levels stand under {@code interference:} in the file, and
 * it becomes a column of the results.
 *
 * @param unit {@link #SECONDS} for a duration, and otherwise any word or none
 * @param calm the level that leaves the world undisturbed
 * @param required whether a file must give levels; if it need not and does not, the level is calm
 */
public record Factor(
    String name, String unit, double min, double max, double calm, boolean required, String help) {
  /** The unit of a factor whose levels are written like {@code 500ms}. */
  public static final String SECONDS = "s";

  public static final Factor DELAY =
      new Factor(
          "delay",
          SECONDS,
          0.001,
          Double.POSITIVE_INFINITY,
          Double.POSITIVE_INFINITY,
          true,
          "the mean time between changes");
  public static final Factor IMPACT =
      new Factor("impact", "", 0, 1, 0, true, "the mean share of things that one change touches");
  public static final Factor FRIENDLINESS =
      new Factor(
          "friendliness",
          "",
          0,
          1,
          0,
          true,
          "the chance that a touched thing is set in the agent's favour");

  /** The three of the paper, which drive the kit's stream of changes. */
  public static final List<Factor> USUAL = List.of(DELAY, IMPACT, FRIENDLINESS);

  public Factor {
    Measure.checkName(name);
    if (!(min <= max)) {
      throw new IllegalArgumentException("the factor " + name + " has no level between its bounds");
    }
  }

  /** Returns a plain number that a file may leave out, and that is calm at its least level. */
  public static Factor of(String name, double min, double max, String help) {
    return new Factor(name, "", min, max, min, false, help);
  }

  /** Returns this factor for a world that can do without it. */
  public Factor optional() {
    return new Factor(name, unit, min, max, calm, false, help);
  }
}
