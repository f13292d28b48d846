package dev.replan.lab.experiment;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Expands the {@code sweep:} of an agent or a world into one entry for each combination. */
final class Sweep {
  static final String KEY = "sweep";

  /** A report compares no more agents than this. */
  private static final int MOST_COMBINATIONS = 100;

  private static final int LONGEST_VALUE = 100;
  private static final Set<String> NAMING_KEYS = Set.of("name", "class", KEY);

  /**
   * An entry with one value in place for each swept key. The values are in the order of the keys'
   * names.
   */
  record Variant(Setting entry, List<SweptValue> values) {
    String suffix() {
      return values.stream().map(SweptValue::suffix).collect(Collectors.joining());
    }

    Map<String, String> cells() {
      Map<String, String> cells = new TreeMap<>();
      values.forEach(value -> cells.put(value.key(), value.cell()));
      return cells;
    }
  }

  private record Choice(Setting key, Setting written, SweptValue value) {}

  /** Each key's values, in the order of the file. */
  private final Map<String, List<Choice>> choices = new LinkedHashMap<>();

  private Sweep() {}

  /**
   * Returns an entry's variants, the last key varying fastest. With no sweep it is its own only
   * one.
   */
  static List<Variant> of(Setting entry) {
    Optional<Setting> given = entry.find(KEY);
    Setting base = entry.without(KEY);
    return given.map(sweep -> over(base, sweep)).orElse(List.of(new Variant(base, List.of())));
  }

  static List<Variant> over(Setting base, Setting given) {
    var sweep = new Sweep();
    sweep.read("", given);
    List<List<Choice>> combinations = List.of(List.of());
    for (List<Choice> next : sweep.choices.values()) {
      if ((long) combinations.size() * next.size() > MOST_COMBINATIONS) {
        throw given.error(
            "this makes more than " + MOST_COMBINATIONS + " combinations, which is the limit");
      }
      combinations =
          combinations.stream()
              .flatMap(
                  first ->
                      next.stream()
                          .map(last -> Stream.concat(first.stream(), Stream.of(last)).toList()))
              .toList();
    }
    return combinations.stream().map(chosen -> variant(base, chosen)).toList();
  }

  private void read(String prefix, Setting keys) {
    if (!keys.isMapping() || keys.entries().isEmpty()) {
      throw keys.error("expected keys with lists of values, as in {deliberation.fixed: [0s, 1s]}");
    }
    keys.entries()
        .forEach(
            (name, list) -> {
              if (list.isMapping()) {
                read(prefix + name + ".", list);
              } else {
                add(prefix + name, keys.keyAt(name), list);
              }
            });
    // The entries leave out a key that has no value, which this refuses.
    keys.allowOnly(keys.entries().keySet());
  }

  private void add(String key, Setting place, Setting list) {
    if (NAMING_KEYS.contains(key) || Arrays.asList(key.split("\\.", -1)).contains("")) {
      throw place.error(Names.quote(key) + " is not a key that can be swept");
    }
    boolean single = list.items().stream().noneMatch(item -> item.isMapping() || item.isList());
    Map<SweptValue, Choice> values = new LinkedHashMap<>();
    for (Setting item : Entries.atLeastOne(list, single ? list.numberItems() : list.items())) {
      SweptValue value = SweptValue.of(key, item);
      SweptValue shown = value.isPrivate() ? new SweptValue(key, "#" + (values.size() + 1)) : value;
      if (shown.cell().length() > LONGEST_VALUE
          || shown.cell().chars().anyMatch(Character::isISOControl)) {
        throw item.error(
            "a swept value is part of a name, so it must fit in "
                + LONGEST_VALUE
                + " characters on one line");
      }
      if (values.put(value, new Choice(place, item, shown)) != null) {
        throw item.error("the value " + Names.quote(value.label()) + " appears twice");
      }
    }
    if (choices.put(key, List.copyOf(values.values())) != null) {
      throw place.error("the key " + Names.quote(key) + " appears twice");
    }
  }

  /** Sorting makes names stable, and puts a mapping in place before any key within it. */
  private static Variant variant(Setting base, List<Choice> chosen) {
    List<Choice> sorted =
        chosen.stream().sorted(Comparator.comparing(choice -> choice.value().key())).toList();
    Setting entry = base;
    for (Choice choice : sorted) {
      entry =
          entry.with(List.of(choice.value().key().split("\\.")), choice.written(), choice.key());
    }
    return new Variant(entry, sorted.stream().map(Choice::value).toList());
  }
}
