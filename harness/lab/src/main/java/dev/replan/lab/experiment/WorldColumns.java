package dev.replan.lab.experiment;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Measure;
import dev.replan.worlds.World;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The factors and measures that an experiment's worlds declare, each of which is a column. */
public final class WorldColumns {
  /** The columns of {@code episodes.csv} before the factors. */
  public static final List<String> LEADING = List.of("episode", "agent", "class", "map");

  /** The columns between the factors and the measures. */
  public static final List<String> MIDDLE =
      List.of(
          "seed",
          "outcome",
          "success",
          "time",
          "deliberation",
          "planner_calls",
          "actions",
          "timeout",
          "elapsed",
          "repeat",
          "unsolvable_calls",
          "gave_up_calls",
          "failed_calls",
          "dropped_plans",
          "rules");

  private static final List<String> KEYS = List.of("profile", "shared");

  private final Map<String, Factor> factors = new TreeMap<>(Levels.ORDER);
  private final Map<String, Measure> measures = new LinkedHashMap<>();

  /** Takes in a class, and refuses a name that would mean two things. */
  void add(WorldClass worlds, Function<String, InputException> error) {
    for (World world : worlds.worlds()) {
      Set<String> own = new HashSet<>();
      for (Factor factor : world.factors()) {
        String name = factor.name();
        boolean taken = !own.add(name) || measures.containsKey(name);
        Factor first = factors.computeIfAbsent(name, any -> factor);
        check("factor", name, taken, first.unit(), factor.unit(), error);
      }
      for (Measure measure : world.measures()) {
        String name = measure.name();
        boolean taken = !own.add(name) || factors.containsKey(name) || Levels.isUsual(name);
        Measure first = measures.computeIfAbsent(name, any -> measure);
        check("measure", name, taken, first.unit(), measure.unit(), error);
      }
    }
  }

  static WorldColumns of(List<WorldClass> classes) {
    WorldColumns columns = new WorldColumns();
    classes.forEach(worlds -> columns.add(worlds, InputException::new));
    return columns;
  }

  /** Returns the factors in the order of the columns. */
  List<Factor> factors() {
    return List.copyOf(factors.values());
  }

  List<Measure> measures() {
    return List.copyOf(measures.values());
  }

  private static void check(
      String what,
      String name,
      boolean taken,
      String firstUnit,
      String unit,
      Function<String, InputException> error) {
    String subject = "this world's " + what + " " + Names.quote(name);
    if (taken || LEADING.contains(name) || MIDDLE.contains(name) || KEYS.contains(name)) {
      throw error.apply(
          subject + " has the name of another column or key; rename it in the world's code");
    }
    if (!unit.equals(firstUnit)) {
      throw error.apply(
          "%s has the unit %s, but an earlier world's has %s; run them in separate experiments"
              .formatted(subject, Names.quote(unit), Names.quote(firstUnit)));
    }
  }
}
