package dev.replan.config;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes words for a POSIX shell, so that each stays one word and stays text. */
public final class Shell {
  /** A placeholder such as <code>{domain}</code> has no comma, so no shell expands it. */
  private static final Pattern PLAIN = Pattern.compile("[\\w./:=@%+,-]+|\\{\\w+}");

  private Shell() {}

  public static String word(String text) {
    return PLAIN.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  public static String words(List<String> words) {
    return words.stream().map(Shell::word).collect(Collectors.joining(" "));
  }
}
