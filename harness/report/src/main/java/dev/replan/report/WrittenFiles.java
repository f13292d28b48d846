package dev.replan.report;

import dev.replan.config.Checksums;
import dev.replan.config.DraftFile;
import dev.replan.config.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The list of a report's files. A line holds a path and the SHA-256 of what Replan wrote there.
 * Lists of version 0.1.0 hold only paths.
 */
final class WrittenFiles {
  private static final String LIST = ".report-files";

  /** Copying a folder gives its files new times, in any order. */
  private static final Duration COPYING = Duration.ofMinutes(1);

  private final Path folder;
  private final Map<String, Set<String>> checksums = new HashMap<>();
  private final Map<String, String> lying = new HashMap<>();

  private WrittenFiles(Path folder) {
    this.folder = folder;
  }

  static WrittenFiles in(Path folder) throws IOException {
    var written = new WrittenFiles(folder);
    Path list = folder.resolve(LIST);
    if (Files.isRegularFile(list, LinkOption.NOFOLLOW_LINKS)) {
      for (String line : Files.readAllLines(list)) {
        List<String> words = List.of(line.split(" ", -1));
        written
            .checksums
            .computeIfAbsent(words.get(0), name -> new HashSet<>())
            .addAll(words.subList(1, words.size()));
      }
    } else if (Files.exists(list, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException(list.toString(), "Replan did not write this; move it");
    }
    return written;
  }

  Set<String> names() {
    return checksums.keySet();
  }

  boolean hasChecksum(String name) {
    return !checksums.getOrDefault(name, Set.of()).isEmpty();
  }

  /** Tells whether a file is listed and shows no sign of a change. The list is written last. */
  boolean isUnchanged(String name) throws IOException {
    Set<String> known = checksums.get(name);
    Path file = folder.resolve(name);
    if (known == null) {
      return false;
    }
    if (known.isEmpty()) {
      Instant listed = Files.getLastModifiedTime(folder.resolve(LIST)).toInstant();
      return Files.getLastModifiedTime(file).toInstant().isBefore(listed.plus(COPYING));
    }
    return known.contains(checksumOf(name));
  }

  /** Returns the list's lines for files as they lie in the folder. */
  String linesOfFiles(List<String> names) {
    var lines = new StringBuilder();
    for (String name : names) {
      lines.append(name + " " + checksumOf(name) + "\n");
    }
    return lines.toString();
  }

  /** Returns the list's lines for the contents that files are to have. */
  static String linesOfContents(Map<String, byte[]> contents) {
    return contents.entrySet().parallelStream()
        .map(file -> file.getKey() + " " + Checksums.of(file.getValue()) + "\n")
        .collect(Collectors.joining());
  }

  void save(String lines) throws IOException {
    replace(folder.resolve(LIST), lines.getBytes(StandardCharsets.UTF_8));
  }

  static void replace(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    try (DraftFile draft = DraftFile.of(file)) {
      Files.write(draft.path(), content);
      draft.publish();
    }
  }

  private String checksumOf(String name) {
    return lying.computeIfAbsent(name, absent -> Checksums.of(folder.resolve(name)));
  }
}
