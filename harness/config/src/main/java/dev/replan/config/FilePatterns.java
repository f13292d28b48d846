package dev.replan.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a setting names: paths, folders, or patterns with {@code *} and {@code ?}.
 */
public final class FilePatterns {
  private FilePatterns() {}

  /**
   * Returns the files in the order of the patterns, each pattern's sorted by name. Wildcards skip
   * hidden files, and a pattern that matches nothing is an error.
   *
   * @param extensions the endings of the files that a folder stands for
   */
  public static List<Path> expand(Setting patterns, String... extensions) {
    Set<Path> files = new LinkedHashSet<>();
    for (Setting pattern : patterns.items()) {
      try {
        List<Path> found = match(pattern, extensions);
        if (found.isEmpty()) {
          throw pattern.error(
              "no file matches "
                  + Names.quote(pattern.text())
                  + " in "
                  + pattern.folder().toAbsolutePath().normalize());
        }
        found.forEach(file -> files.add(file.normalize()));
      } catch (IOException e) {
        throw pattern.error(Names.quote(pattern.text()) + ": " + TextFiles.reason(e));
      }
    }
    if (files.isEmpty()) {
      throw patterns.error("the list is empty");
    }
    return List.copyOf(files);
  }

  /** Returns a file's name without its extension. */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  private static List<Path> match(Setting pattern, String... extensions) throws IOException {
    String text = pattern.text().replace('\\', '/');
    int firstWildcard = (text + "*").replace('?', '*').indexOf('*');
    int fixed =
        firstWildcard == text.length() ? text.length() : text.lastIndexOf('/', firstWildcard) + 1;
    Path base = pattern.parse(all -> pattern.folder().resolve(text.substring(0, fixed)));
    List<Path> paths = List.of(base);
    for (String part : text.substring(fixed).split("/+", -1)) {
      if (!part.isEmpty()) {
        List<Path> deeper = new ArrayList<>();
        for (Path folder : paths) {
          deeper.addAll(children(folder, wildcard(part)));
        }
        paths = deeper;
      }
    }
    Predicate<String> wanted =
        name -> Arrays.stream(extensions).anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        files.addAll(children(path, wanted));
      } else if (Files.exists(path)) {
        files.add(path);
      }
    }
    return files;
  }

  private static Predicate<String> wildcard(String part) {
    String regex = Pattern.quote(part).replaceAll("\\*+", "\\\\E.*\\\\Q").replace("?", "\\E.\\Q");
    return Pattern.compile(regex).asMatchPredicate();
  }

  private static List<Path> children(Path folder, Predicate<String> wanted) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .map(child -> String.valueOf(child.getFileName()))
          .filter(name -> !name.startsWith(".") && wanted.test(name))
          .sorted()
          .map(folder::resolve)
          .toList();
    }
  }
}
