package dev.replan.lab.experiment;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/** Reads {@code worlds:}, handing each entry to the kind whose key it has. */
final class WorldReader {
  private static final List<String> COMMON_KEYS = List.of("class", "timeout", Sweep.KEY);
  private static final double LONGEST_TIMEOUT = 1e7;
  private static final long MOST_CHANGES = 100_000_000;

  private final List<WorldKind> kinds;
  private final long seed;

  /** For each class that has been read, the entry that made it. */
  private final List<Setting> entries = new ArrayList<>();

  WorldReader(List<WorldKind> kinds, long seed) {
    this.kinds = kinds;
    this.seed = seed;
  }

  List<WorldClass> read(Setting list) {
    List<WorldClass> classes = new ArrayList<>();
    WorldColumns columns = new WorldColumns();
    for (Setting entry : Entries.atLeastOne(list, list.items())) {
      for (Sweep.Variant variant : Sweep.of(entry)) {
        for (WorldClass worlds : readClasses(variant)) {
          entries.add(variant.entry());
          if (classes.stream().anyMatch(other -> other.name().equals(worlds.name()))) {
            throw entry.error(
                "two entries have the class " + Names.quote(worlds.name()) + "; give each its own");
          }
          columns.add(worlds, entry::error);
          classes.add(worlds);
        }
      }
    }
    return List.copyOf(classes);
  }

  /** Refuses a time-out within which a world would change too often. */
  void checkChanges(List<WorldClass> classes, List<Interference> conditions) {
    double shortestDelay = conditions.stream().mapToDouble(Interference::delay).min().orElseThrow();
    for (int i = 0; i < classes.size(); i++) {
      if (classes.get(i).timeout().orElse(0) / shortestDelay > MOST_CHANGES) {
        throw entries
            .get(i)
            .get("timeout")
            .error(
                "at the shortest delay, an episode would pass the limit of "
                    + MOST_CHANGES
                    + " changes");
      }
    }
  }

  /**
   * Maps are named before the sweep names their class, so a map has one name in all its classes.
   */
  private List<WorldClass> readClasses(Sweep.Variant variant) {
    Setting entry = variant.entry();
    WorldKind kind = kindOf(entry);
    entry.allowOnly(keys(List.of(kind)));
    String name = entry.find("class").map(Entries::name).orElse(kind.name());

    OptionalDouble timeout =
        entry.find("timeout").map(this::timeout).orElse(OptionalDouble.empty());
    return kind.loadClasses(entry, name, seed).entrySet().stream()
        .map(
            each ->
                checked(
                    variant,
                    each.getKey() + variant.suffix(),
                    List.copyOf(each.getValue()),
                    timeout))
        .toList();
  }

  private static WorldClass checked(
      Sweep.Variant variant, String name, List<World> worlds, OptionalDouble timeout) {
    Setting entry = variant.entry();
    if (name.equals("all")) {
      throw entry.find("class").orElse(entry).error("'all' is kept for the total over classes");
    }
    Set<String> names = new HashSet<>();
    for (World world : worlds) {
      if (!names.add(world.name())) {
        throw entry.error("two maps of this class are named " + Names.quote(world.name()));
      }
    }
    return new WorldClass(name, worlds, timeout, variant.cells());
  }

  private WorldKind kindOf(Setting entry) {
    for (WorldKind kind : kinds) {
      if (kind.keys().stream().anyMatch(entry.entries()::containsKey)) {
        return kind;
      }
    }
    entry.allowOnly(keys(kinds));
    List<String> marks = kinds.stream().flatMap(kind -> kind.keys().stream()).toList();
    throw entry.error("each entry needs one of the keys " + String.join(", ", marks));
  }

  private static List<String> keys(List<WorldKind> kinds) {
    List<String> keys = new ArrayList<>(COMMON_KEYS);
    for (WorldKind kind : kinds) {
      keys.addAll(kind.keys());
      keys.addAll(kind.options());
    }
    return keys.stream().distinct().toList();
  }

  private OptionalDouble timeout(Setting value) {
    if (value.text().strip().equalsIgnoreCase("auto")) {
      return OptionalDouble.empty();
    }
    double seconds = value.seconds();
    if (seconds <= 0 || seconds > LONGEST_TIMEOUT) {
      throw value.error("must be above 0 and at most 10000000s, but is " + value.text());
    }
    return OptionalDouble.of(seconds);
  }
}
