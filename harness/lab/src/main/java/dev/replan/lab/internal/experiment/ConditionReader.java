package dev.replan.lab.internal.experiment;

import dev.replan.config.Setting;
import dev.replan.worlds.Interference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Reads {@code interference:} into every combination of its levels. */
final class ConditionReader {
  private static final double SHORTEST_DELAY = 0.001;
  private static final int MOST_CONDITIONS = 100_000;

  private ConditionReader() {}

  static List<Interference> read(Setting interference) {
    interference.allowOnly("delay", "impact", "friendliness", "shared");
    Set<Double> delays = levels(interference.get("delay"), ConditionReader::delay);
    Set<Double> impacts = levels(interference.get("impact"), level -> level.number(0, 1));
    Set<Double> friendliness =
        levels(interference.get("friendliness"), level -> level.number(0, 1));
    if ((double) delays.size() * impacts.size() * friendliness.size() > MOST_CONDITIONS) {
      throw interference.error(
          "this makes more than the limit of " + MOST_CONDITIONS + " conditions");
    }
    List<Interference> conditions = new ArrayList<>();
    for (double delay : delays) {
      for (double impact : impacts) {
        friendliness.forEach(level -> conditions.add(new Interference(delay, impact, level)));
      }
    }
    return List.copyOf(conditions);
  }

  private static Set<Double> levels(Setting list, ToDoubleFunction<Setting> parser) {
    Set<Double> levels = new LinkedHashSet<>();
    for (Setting item : Entries.atLeastOne(list, list.numberItems())) {
      if (!levels.add(parser.applyAsDouble(item))) {
        throw item.error(item.text() + " is listed twice");
      }
    }
    return levels;
  }

  private static double delay(Setting level) {
    if (level.seconds() < SHORTEST_DELAY) {
      throw level.error("must be at least 1ms, but is " + level.text());
    }
    return level.seconds();
  }
}
