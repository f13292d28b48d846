package dev.replan.worlds;

import dev.replan.config.Names;

/**
 * A number that a world gives at the end of each episode. It becomes a column of the results, a
 * table and a figure.
 *
 * @param unit any word, or none
 */
public record Measure(String name, String unit, String help) {
  public Measure {
    checkName(name);
  }

  /** Returns a measure without a unit. */
  public static Measure of(String name, String help) {
    return new Measure(name, "", help);
  }

  /** A name becomes a key, a column and part of a file's name. */
  static void checkName(String name) {
    if (!name.matches("[a-z][a-z0-9_-]{0,39}")) {
      throw new IllegalArgumentException(
          Names.quote(name)
              + " cannot name a factor or a measure: use up to 40 lower-case letters, digits, '_' and '-', starting with a letter");
    }
  }
}
