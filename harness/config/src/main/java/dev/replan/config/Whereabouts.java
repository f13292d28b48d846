package dev.replan.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes what tells of this machine out of text that may be published. */
public final class Whereabouts {
  /**
   * Where an absolute path starts: also after an option such as -I, but not within a relative path.
   */
  private static final String ROOT =
      "(?:(?<![\\w./\\\\~})])|(?<=(?:^|[\\s'\"])-[A-Za-z]))(?:/|[A-Za-z]:\\\\|~\\w*/)";

  /** A path that ends in a user's name. */
  private static final Pattern HOME =
      Pattern.compile(ROOT + "(?:home|Users)[/\\\\][^\\s/\\\\'\":,)]++(?![/\\\\]| [^\\s-]\\S*/)");

  private static final Pattern FOLDERS = Pattern.compile(ROOT + "(?:[^\\s/\\\\'\":,]++[/\\\\])++");

  /** Between quotes, as in a command, a folder's name may hold spaces. */
  private static final Pattern QUOTED = Pattern.compile("(?<!\\w)(['\"])[^'\"\\n]*+\\1");

  private static final Pattern QUOTED_FOLDERS = Pattern.compile(ROOT + "(?:[^/\\\\:]++[/\\\\])++");

  /** A shorter name is as likely to be a word of the text. */
  private static final int SHORTEST_HOST_NAME = 4;

  private static final Optional<Pattern> HOST = hostName().flatMap(Whereabouts::asWord);

  private Whereabouts() {}

  /** Cuts each absolute path down to its last name, and replaces the host's name. */
  public static String hide(String text) {
    String unquoted =
        QUOTED
            .matcher(HOME.matcher(text).replaceAll("~"))
            .replaceAll(
                word ->
                    Matcher.quoteReplacement(
                        QUOTED_FOLDERS.matcher(word.group()).replaceAll(".../")));
    String cut = FOLDERS.matcher(unquoted).replaceAll(".../");
    return HOST.map(host -> host.matcher(cut).replaceAll("HOST")).orElse(cut);
  }

  /** Also replaces the names of other hosts, on which the text may have been written. */
  public static String hide(String text, List<String> hosts) {
    String hidden = hide(text);
    for (Pattern host : hosts.stream().flatMap(name -> asWord(name).stream()).toList()) {
      hidden = host.matcher(hidden).replaceAll("HOST");
    }
    return hidden;
  }

  private static Optional<Pattern> asWord(String host) {
    return host.length() < SHORTEST_HOST_NAME
        ? Optional.empty()
        : Optional.of(Pattern.compile("(?<![\\w-])" + Pattern.quote(host) + "(?![\\w-])"));
  }

  private static Optional<String> hostName() {
    try {
      return Optional.of(Files.readString(Path.of("/proc/sys/kernel/hostname")).strip());
    } catch (IOException notLinux) {
      return Optional.ofNullable(System.getenv("COMPUTERNAME"));
    }
  }
}
