package dev.replan.adapters.program;

import dev.replan.config.Whereabouts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values in a program's environment, which must reach no store and no report. */
final class Secrets {
  /** A shorter value, such as 0, is no secret and would match all over a text. */
  private static final int SHORTEST = 4;

  private static final Pattern TELLING_NAME =
      Pattern.compile("(?i).*(KEY|TOKEN|SECRET|PASSW|CREDENTIAL|LICEN[CS]E).*");

  private final List<Map.Entry<String, String>> longestFirst;

  /** Takes a definition's variables, and those of Replan's own whose names suggest a secret. */
  Secrets(Map<String, String> variables) {
    Stream<Map.Entry<String, String>> inherited =
        System.getenv().entrySet().stream()
            .filter(variable -> TELLING_NAME.matcher(variable.getKey()).matches());
    longestFirst =
        Stream.concat(variables.entrySet().stream(), inherited)
            .filter(variable -> couldBeOne(variable.getValue()))
            .sorted(Comparator.comparingInt(variable -> -variable.getValue().length()))
            .toList();
  }

  static boolean couldBeOne(String value) {
    return value.strip().length() >= SHORTEST;
  }

  /**
   * Puts {@code $NAME} in place of each value. Case is ignored, as it is in the steps of a plan.
   */
  String hide(String text) {
    String hidden = text;
    for (Map.Entry<String, String> variable : longestFirst) {
      hidden =
          Pattern.compile(variable.getValue().strip(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
              .matcher(hidden)
              .replaceAll(Matcher.quoteReplacement("$" + variable.getKey()));
    }
    return hidden;
  }

  /** Also hides absolute paths and the host's name. */
  String publishable(String text) {
    return Whereabouts.hide(hide(text));
  }
}
