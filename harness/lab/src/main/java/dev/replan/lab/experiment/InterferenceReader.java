package dev.replan.lab.experiment;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code interference:} into every combination of the levels of the worlds' factors. */
final class InterferenceReader {
  private static final int MOST_CONDITIONS = 100_000;

  private final List<WorldClass> classes;
  private final List<Factor> factors;

  /** Each way in which some world declares a factor, as their bounds may differ. */
  private final List<Factor> declarations;

  InterferenceReader(List<WorldClass> classes) {
    this.classes = classes;
    factors = WorldColumns.of(classes).factors();
    declarations =
        classes.stream()
            .flatMap(worlds -> worlds.worlds().stream())
            .flatMap(world -> world.factors().stream())
            .distinct()
            .toList();
  }

  /** Reads the conditions of an experiment file. */
  List<Interference> read(Setting root) {
    if (root.find("interference").isEmpty() && declarations.stream().noneMatch(Factor::required)) {
      return List.of(Interference.NONE);
    }
    Setting interference = root.get("interference");
    List<Interference> conditions = conditions(interference);
    for (Factor factor : factors) {
      if (conditions.stream().map(condition -> condition.level(factor)).distinct().count() > 1) {
        requireEverywhere(factor.name(), interference);
      }
    }
    return conditions;
  }

  /** Returns whether all agents meet the same changes. */
  static boolean isShared(Setting root) {
    return root.find("interference")
        .filter(Setting::isMapping)
        .flatMap(given -> given.find("shared"))
        .map(Setting::flag)
        .orElse(true);
  }

  private List<Interference> conditions(Setting interference) {
    boolean keyed = interference.isMapping();
    if (keyed) {
      interference.allowOnly(
          Stream.concat(factors.stream().map(Factor::name), Stream.of("profile", "shared"))
              .toList());
    }
    Map<String, Setting> given = keyed ? interference.entries() : Map.of("profile", interference);
    Setting profiles = given.get("profile");
    List<Interference> conditions = new ArrayList<>();
    if (profiles == null || given.keySet().stream().anyMatch(Levels::isUsual)) {
      conditions.add(Interference.NONE);
      for (Factor factor : factors) {
        if (Levels.isUsual(factor.name())) {
          // A profile sets all three, and every condition must set the same factors.
          conditions = cross(conditions, factor, profiles != null, given, interference);
        }
      }
    }
    if (profiles != null) {
      conditions =
          Stream.concat(conditions.stream(), profiles(profiles).stream()).distinct().toList();
    }
    for (Factor factor : factors) {
      if (!Levels.isUsual(factor.name())) {
        conditions = cross(conditions, factor, false, given, interference);
      }
    }
    return List.copyOf(conditions);
  }

  /** Returns each condition at each of a factor's levels. */
  private List<Interference> cross(
      List<Interference> conditions,
      Factor factor,
      boolean needed,
      Map<String, Setting> given,
      Setting interference) {
    Setting list = given.get(factor.name());
    if (list == null) {
      if (needed || declarationsOf(factor.name()).stream().anyMatch(Factor::required)) {
        throw interference.error("the key '" + factor.name() + "' is missing");
      }
      return conditions;
    }
    Set<Double> levels = levels(list, factor);
    if ((double) conditions.size() * levels.size() > MOST_CONDITIONS) {
      throw interference.error(
          "this makes more than the limit of " + MOST_CONDITIONS + " conditions");
    }
    return conditions.stream()
        .flatMap(condition -> levels.stream().map(level -> condition.with(factor, level)))
        .toList();
  }

  private Set<Double> levels(Setting list, Factor factor) {
    Set<Double> levels = new LinkedHashSet<>();
    for (Setting item : Entries.atLeastOne(list, list.numberItems())) {
      double level =
          factor.unit().equals(Factor.SECONDS)
              ? item.seconds()
              : item.parse(Quantities::number).doubleValue();
      for (Factor declared : declarationsOf(factor.name())) {
        if (!allows(declared, level)) {
          throw item.error("must be " + bounds(declared) + ", but is " + item.text());
        }
      }
      if (!levels.add(level)) {
        throw item.error(item.text() + " is listed twice");
      }
    }
    return levels;
  }

  private Set<Interference> profiles(Setting list) {
    List<String> known = Arrays.stream(Profile.values()).map(Names::of).toList();
    Set<Interference> conditions = new LinkedHashSet<>();
    for (Setting item : Entries.atLeastOne(list, list.items())) {
      if (item.isMapping()) {
        throw item.error(
            "a list here holds names of profiles; write factors such as delay as keys, with no '-' before them");
      }
      if (!known.contains(item.text().strip().toLowerCase(Locale.ROOT))) {
        throw item.error(Names.unknown("profile", item.text(), known));
      }
      Interference condition = item.choice(Profile.class).condition();
      condition
          .levels()
          .forEach(
              (name, level) -> {
                List<Factor> declared = declarationsOf(name);
                if (declared.isEmpty()
                    || !declared.stream().allMatch(factor -> allows(factor, level))) {
                  throw item.error(
                      "%s sets %s to %s, which these worlds do not take"
                          .formatted(item.text(), name, Quantities.plain(level)));
                }
              });
      if (!conditions.add(condition)) {
        throw item.error(item.text() + " is listed twice");
      }
    }
    return conditions;
  }

  private void requireEverywhere(String name, Setting interference) {
    for (WorldClass worlds : classes) {
      for (World world : worlds.worlds()) {
        if (world.factors().stream().noneMatch(factor -> factor.name().equals(name))) {
          Setting place =
              interference.isMapping()
                  ? interference.find(name).orElse(interference)
                  : interference;
          throw place.error(
              ("class %s has no factor %s, so its episodes would be copies of each other."
                      + " Give one level, or run that class in another experiment")
                  .formatted(Names.quote(worlds.name()), Names.quote(name)));
        }
      }
    }
  }

  private List<Factor> declarationsOf(String name) {
    return declarations.stream().filter(factor -> factor.name().equals(name)).toList();
  }

  private static boolean allows(Factor factor, double level) {
    return factor.min() <= level && level <= factor.max();
  }

  private static String bounds(Factor factor) {
    if (Double.isInfinite(factor.max())) {
      return "at least " + written(factor.min(), factor);
    }
    return Double.isInfinite(factor.min())
        ? "at most " + written(factor.max(), factor)
        : "between " + written(factor.min(), factor) + " and " + written(factor.max(), factor);
  }

  private static String written(double level, Factor factor) {
    if (!factor.unit().equals(Factor.SECONDS)) {
      return Quantities.plain(level);
    }
    return level > 0 && level < 1
        ? BigDecimal.valueOf(level).movePointRight(3).stripTrailingZeros().toPlainString() + "ms"
        : Quantities.plain(level) + "s";
  }
}
