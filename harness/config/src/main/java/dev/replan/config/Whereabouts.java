package dev.replan.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes what tells of this machine out of text that may be published. */
public final class Whereabouts {
  private static final Pattern FOLDERS =
      Pattern.compile("(?<![\\w./\\\\~})])(?:/|[A-Za-z]:\\\\)(?:[^\\s/\\\\'\":,]++[/\\\\])++");

  /** A shorter name is as likely to be a word of the text. */
  private static final int SHORTEST_HOST_NAME = 4;

  private static final Optional<Pattern> HOST =
      hostName()
          .filter(name -> name.length() >= SHORTEST_HOST_NAME)
          .map(name -> Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])"));

  private Whereabouts() {}

  /** Cuts each absolute path down to its last name, and replaces the host's name. */
  public static String hide(String text) {
    String cut = FOLDERS.matcher(text).replaceAll(".../");
    return HOST.map(host -> host.matcher(cut).replaceAll("HOST")).orElse(cut);
  }

  private static Optional<String> hostName() {
    try {
      return Optional.of(Files.readString(Path.of("/proc/sys/kernel/hostname")).strip());
    } catch (IOException notLinux) {
      return Optional.ofNullable(System.getenv("COMPUTERNAME"));
    }
  }
}
