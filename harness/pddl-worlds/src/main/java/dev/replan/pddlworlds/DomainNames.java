package dev.replan.pddlworlds;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import dev.replan.planning.Action;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Reads mappings whose keys are names in a domain, in any letter case as PDDL allows. */
final class DomainNames {
  private static final Map<String, String> EXAMPLES =
      Map.of(
          "events", "{collapse: hostile}",
          "volatile", "{open: helpful-when-true}",
          "oneof", "{swim: [0.9, 0.1]}");

  private DomainNames() {}

  static <T> SortedMap<String, T> read(
      Setting entry, String key, String kind, List<String> known, Function<Setting, T> reader) {
    SortedMap<String, T> values = new TreeMap<>();
    entries(entry, key)
        .forEach(
            (name, value) -> {
              if (!known.contains(name)) {
                throw value.error(Names.unknown(kind, name, new TreeSet<>(known)));
              }
              values.put(name, reader.apply(value));
            });
    return values;
  }

  static void refuse(Setting entry, String key, Collection<String> names, String cause) {
    if (entry.find(key).filter(Setting::isMapping).isPresent()) {
      entries(entry, key)
          .forEach(
              (name, value) -> {
                if (names.contains(name)) {
                  throw value.error(Names.quote(name) + " " + cause);
                }
              });
    }
  }

  static <T> Map<String, Object> write(Map<String, T> byName, Function<T, Object> writer) {
    Map<String, Object> values = new LinkedHashMap<>();
    byName.forEach((name, value) -> values.put(name, writer.apply(value)));
    return values;
  }

  /** Returns the name of the action or event that a ground one is made from. */
  static String schemaOf(Action action) {
    int space = action.name().indexOf(' ');
    return space < 0 ? action.name() : action.name().substring(0, space);
  }

  private static Map<String, Setting> entries(Setting entry, String key) {
    Map<String, Setting> entries = new LinkedHashMap<>();
    Setting mapping = entry.find(key).orElse(null);
    if (mapping == null) {
      return entries;
    }
    if (!mapping.isMapping()) {
      throw mapping.error("each name needs a mark, as in " + EXAMPLES.get(key));
    }
    mapping
        .entries()
        .forEach(
            (name, value) -> {
              if (entries.put(name.strip().toLowerCase(Locale.ROOT), value) != null) {
                throw value.error(Names.quote(name) + " is given twice");
              }
            });
    return entries;
  }
}
