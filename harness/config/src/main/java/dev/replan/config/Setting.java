package dev.replan.config;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A value, list or mapping in a user's file, which knows where it stands. Every method that finds
 * the wrong thing throws an {@link InputException} with the file, the line and the cause.
 */
public interface Setting {
  /**
   * Makes a setting of plain values: maps, collections, strings, paths, numbers, booleans, enum
   * constants and other settings. Its errors name the key but no file, and its relative paths start
   * from the working folder.
   */
  static Setting of(Object values) {
    return new YamlSetting(YamlNodes.of(values), "", "", Path.of(""));
  }

  /** Returns a copy made of maps in file order, lists and strings. */
  default Object plain() {
    if (isMapping()) {
      Map<String, Object> values = new LinkedHashMap<>();
      entries().forEach((key, value) -> values.put(key, value.plain()));
      return values;
    }
    return isList() ? items().stream().map(Setting::plain).toList() : text();
  }

  /** Returns an error at this place, for the caller to throw. */
  InputException error(String cause);

  /** Returns the folder that relative paths start from. */
  Path folder();

  boolean isMapping();

  boolean isList();

  /** Returns a mapping's entries in file order. A key without a value counts as left out. */
  Map<String, Setting> entries();

  /** Refuses any key of this mapping that is not listed, and suggests the nearest that is. */
  Setting allowOnly(Collection<String> keys);

  default Setting allowOnly(String... keys) {
    return allowOnly(List.of(keys));
  }

  default Optional<Setting> find(String key) {
    return Optional.ofNullable(entries().get(key));
  }

  default Setting get(String key) {
    return find(key).orElseThrow(() -> error("the key '" + key + "' is missing"));
  }

  /** Returns one of this mapping's keys as a value that knows where it stands. */
  Setting keyAt(String name);

  /** Returns this mapping without a key. */
  Setting without(String name);

  /**
   * Returns this mapping with a value at a path of keys, making mappings on the way. An error about
   * those keys is placed at {@code origin}, and one about the value where that stands.
   */
  Setting with(List<String> path, Setting value, Setting origin);

  /** Returns a list's items. Anything else counts as a list of one. */
  List<Setting> items();

  /** Returns {@link #items()} for a list of numbers, refusing what may be a decimal comma. */
  List<Setting> numberItems();

  /** Returns a single value as it was written. */
  String text();

  /** Parses the text. An {@link IllegalArgumentException} becomes an error at this place. */
  <T> T parse(Function<String, T> parser);

  /** Returns a number within inclusive bounds. */
  double number(double min, double max);

  /** Returns a whole number within inclusive bounds. */
  long whole(long min, long max);

  /** Returns a duration of zero or more, such as {@code 1.5s} or {@code 1500ms}, in seconds. */
  double seconds();

  /** Returns true or false, also written yes or no, on or off. */
  boolean flag();

  /** Returns the constant whose name, in lower case with hyphens, is the text. */
  <E extends Enum<E>> E choice(Class<E> type);

  /** Returns the path, resolved against {@link #folder()}. */
  Path path();
}
