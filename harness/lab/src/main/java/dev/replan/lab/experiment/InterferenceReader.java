package dev.replan.lab.experiment;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.worlds.Interference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Reads {@code interference:} into every combination of its levels, and its profiles. */
final class InterferenceReader {
  private static final double SHORTEST_DELAY = 0.001;
  private static final int MOST_CONDITIONS = 100_000;

  private static final List<String> LEVELS = List.of("delay", "impact", "friendliness");

  private InterferenceReader() {}

  static List<Interference> read(Setting interference) {
    if (!interference.isMapping()) {
      return List.copyOf(profiles(interference));
    }
    interference.allowOnly("delay", "impact", "friendliness", "profile", "shared");
    Optional<Setting> profiles = interference.find("profile");
    Set<Interference> conditions = new LinkedHashSet<>();
    if (profiles.isEmpty() || LEVELS.stream().anyMatch(interference.entries()::containsKey)) {
      conditions.addAll(combinations(interference));
    }
    profiles.map(InterferenceReader::profiles).ifPresent(conditions::addAll);
    return List.copyOf(conditions);
  }

  /** Returns whether all agents meet the same changes. */
  static boolean isShared(Setting interference) {
    return !interference.isMapping() || interference.find("shared").map(Setting::flag).orElse(true);
  }

  private static Set<Interference> profiles(Setting list) {
    List<String> known = Arrays.stream(Profile.values()).map(Names::of).toList();
    Set<Interference> conditions = new LinkedHashSet<>();
    for (Setting item : Entries.atLeastOne(list, list.items())) {
      if (item.isMapping()) {
        throw item.error(
            "a list here holds names of profiles; write delay, impact and friendliness as keys, with no '-' before them");
      }
      if (!known.contains(item.text().strip().toLowerCase(Locale.ROOT))) {
        throw item.error(Names.unknown("profile", item.text(), known));
      }
      if (!conditions.add(item.choice(Profile.class).condition())) {
        throw item.error(item.text() + " is listed twice");
      }
    }
    return conditions;
  }

  private static List<Interference> combinations(Setting interference) {
    Set<Double> delays = levels(interference.get("delay"), InterferenceReader::delay);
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
