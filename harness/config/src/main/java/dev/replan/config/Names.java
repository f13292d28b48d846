package dev.replan.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Words the error for a name that is not known. */
public final class Names {
  private static final int MOST_LISTED = 40;

  private Names() {}

  /** Returns, for example, "unknown agent 'gredy'; did you mean 'greedy'? Known: ...". */
  public static String unknown(String kind, String name, Collection<String> known) {
    String hint = nearest(name, known).map(best -> "; did you mean '" + best + "'?").orElse(".");
    String list = String.join(", ", known.stream().limit(MOST_LISTED).toList());
    if (known.size() > MOST_LISTED) {
      list += " and " + (known.size() - MOST_LISTED) + " more";
    }
    return "unknown "
        + kind
        + " "
        + quote(name)
        + hint
        + " Known: "
        + (known.isEmpty() ? "none" : list);
  }

  /** Quotes a user's text for a one-line message, shortening it if it is long. */
  public static String quote(String text) {
    String line = text.replaceAll("\\p{Cntrl}", " ");
    return "'" + (line.length() > 80 ? line.substring(0, 77) + "..." : line) + "'";
  }

  /** Returns an enum constant as files spell it: lower case, with hyphens. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Optional<String> nearest(String name, Collection<String> known) {
    var distance = new LevenshteinDistance(Math.min(6, Math.max(2, name.length() / 2)));
    String typed = name.toLowerCase(Locale.ROOT);
    return known.stream()
        .filter(candidate -> distance.apply(typed, candidate.toLowerCase(Locale.ROOT)) >= 0)
        .min(
            Comparator.comparing(
                candidate -> distance.apply(typed, candidate.toLowerCase(Locale.ROOT))));
  }
}
