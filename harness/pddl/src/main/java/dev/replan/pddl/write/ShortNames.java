package dev.replan.pddl.write;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Hands out distinct names that every planner reads and prints back unchanged. */
final class ShortNames {
  /** BlackBox crashes on long names. */
  private static final int MAX_LENGTH = 40;

  private static final Pattern SEPARATORS = Pattern.compile("[^a-z0-9]+");
  private static final Pattern OUTER_HYPHENS = Pattern.compile("^-|-$");

  /**
   * A single word may be some parser's keyword. The others are keywords of PDDL, or names that FF
   * and BlackBox make up for themselves.
   */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "[a-z]*|[0-9].*|(not|noop|total|scale|hold|sometime|always)-.*"
              + "|at-most-once|is-violated|goal-reached|reach-goal");

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  /** Returns a name like {@code wish}, with {@code prefix} in front if it is unsafe without. */
  String claim(String wish, String prefix) {
    String words = trim(SEPARATORS.matcher(wish.toLowerCase(Locale.ROOT)).replaceAll("-"));
    String safe = UNSAFE.matcher(words).matches() ? prefix + "-" + words : words;
    String stem = trim(safe.substring(0, Math.min(safe.length(), MAX_LENGTH)));
    String name = stem;
    while (!taken.add(name)) {
      name = stem + "-" + (repeats.merge(stem, 1, Integer::sum) + 1);
    }
    return name;
  }

  private static String trim(String name) {
    return OUTER_HYPHENS.matcher(name).replaceAll("");
  }
}
