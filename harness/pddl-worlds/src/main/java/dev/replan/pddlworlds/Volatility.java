package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How the world changes the atoms of one predicate.
 *
 * @param helpfulValue what a friendly change sets an atom to; a hostile one sets the opposite
 */
record Volatility(boolean helpfulValue, Atoms atoms) {
  /** Which of the predicate's atoms change. */
  enum Atoms {
    /** Every one of the right types that an action, a rule or the goal mentions. */
    ALL,
    /** Of those, the ones that are true at the start or that an action or event can make true. */
    EXISTING
  }

  /** The short way to write a volatility. */
  private enum Mark {
    HELPFUL_WHEN_TRUE,
    HELPFUL_WHEN_FALSE
  }

  static Volatility read(Setting value) {
    if (!value.isMapping()) {
      return new Volatility(value.choice(Mark.class) == Mark.HELPFUL_WHEN_TRUE, Atoms.ALL);
    }
    value.allowOnly("helpful-when", "atoms");
    return new Volatility(
        value.get("helpful-when").flag(),
        value.find("atoms").map(atoms -> atoms.choice(Atoms.class)).orElse(Atoms.ALL));
  }

  Map<String, Object> write() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("helpful-when", helpfulValue);
    values.put("atoms", atoms);
    return values;
  }
}
