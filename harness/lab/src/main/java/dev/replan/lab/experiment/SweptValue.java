package dev.replan.lab.experiment;

import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.config.Whereabouts;
import dev.replan.config.YamlText;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a sweep gives one key.
 *
 * @param key dotted, as in {@code deliberation.fixed}
 * @param cell the value in {@code episodes.csv}, which is the same for every spelling of a number
 *     or a duration
 */
public record SweptValue(String key, String cell) {
  /** The key whose values name an agent by themselves, as in {@code goap@300ms}. */
  public static final String LATENCY = "deliberation.fixed";

  private static final Set<String> DURATIONS =
      Set.of(
          LATENCY,
          "deliberation.per-action",
          "deliberation.per-evaluation",
          "limit.time",
          "timeout");

  /** A bare m or d is left out, since an option may mean megabytes, metres or dimensions by it. */
  private static final Pattern TIME_UNIT =
      Pattern.compile("(?i).*[\\d.]\\h*([num\\u00b5\\u03bc]?s|sec(ond)?s?|min(ute)?s?|h|hours?)");

  private static final Set<String> BLANK = Set.of("", "~", "null");

  static SweptValue of(String key, Setting value) {
    if (value.isMapping() || value.isList()) {
      return new SweptValue(key, YamlText.line(value));
    }
    String text = value.text().strip();
    try {
      return new SweptValue(
          key,
          isDuration(key) || TIME_UNIT.matcher(text).matches()
              ? Quantities.plain(Quantities.seconds(text))
              : Quantities.number(text.replace("_", "")).stripTrailingZeros().toPlainString());
    } catch (IllegalArgumentException noQuantity) {
      return new SweptValue(key, BLANK.contains(text) ? "default" : text);
    }
  }

  /** Tells whether a key is one of Replan's own that take a duration. */
  public static boolean isDuration(String key) {
    return DURATIONS.contains(key);
  }

  /** Tells whether names and results, which get published, must not show the value. */
  boolean isPrivate() {
    return (key + ".").startsWith("environment.") || !Whereabouts.hide(cell).equals(cell);
  }

  /** Returns the value as a number, if it is one. */
  public Optional<BigDecimal> number() {
    try {
      return Optional.of(Quantities.number(cell));
    } catch (IllegalArgumentException text) {
      return Optional.empty();
    }
  }

  /** Returns the value as a name shows it: {@code 300ms}, {@code 2} or {@code astar}. */
  public String label() {
    return number().filter(any -> isDuration(key)).map(SweptValue::duration).orElse(cell);
  }

  /** Returns what the value adds to a name: {@code @300ms} or {@code @weight=2}. */
  public String suffix() {
    return key.equals(LATENCY)
        ? "@" + label()
        : "@" + key.substring(key.lastIndexOf('.') + 1) + "=" + label();
  }

  /** Returns a name without what this value added to it, or nothing if it did not. */
  public Optional<String> removedFrom(String name) {
    int at = (name + "@").lastIndexOf(suffix() + "@");
    return at < 0
        ? Optional.empty()
        : Optional.of(name.substring(0, at) + name.substring(at + suffix().length()));
  }

  private static String duration(BigDecimal seconds) {
    return seconds.compareTo(BigDecimal.ONE) < 0
        ? seconds.movePointRight(3).stripTrailingZeros().toPlainString() + "ms"
        : seconds.toPlainString() + "s";
  }
}
