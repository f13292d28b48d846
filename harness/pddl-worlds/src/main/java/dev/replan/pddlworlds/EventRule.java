package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import dev.replan.worlds.kit.Lever.Mood;
import java.util.Map;
import java.util.TreeMap;

/**
 * When the ground events of one name happen.
 *
 * @param rate the mean number of tries a second for each, or 0 if the changes pick them instead
 */
record EventRule(Mood side, double rate) {
  static final EventRule UNLISTED = new EventRule(Mood.ANY, 0);

  /** As many as the shortest delay makes. */
  static final double MOST_A_SECOND = 1000;

  static EventRule read(Setting value) {
    if (!value.isMapping()) {
      return new EventRule(value.choice(Mood.class), 0);
    }
    value.allowOnly("side", "rate");
    double rate = value.find("rate").map(given -> given.number(0, MOST_A_SECOND)).orElse(0.0);
    if (rate == 0 && value.find("rate").isPresent()) {
      throw value.get("rate").error("must be above 0");
    }
    return new EventRule(value.find("side").map(s -> s.choice(Mood.class)).orElse(Mood.ANY), rate);
  }

  boolean hasRate() {
    return rate > 0;
  }

  Object write() {
    return hasRate() ? new TreeMap<>(Map.of("side", side, "rate", rate)) : side;
  }
}
