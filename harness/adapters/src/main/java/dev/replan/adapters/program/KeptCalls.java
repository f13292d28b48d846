package dev.replan.adapters.program;

import dev.replan.config.Checksums;
import dev.replan.config.TextFiles;
import dev.replan.config.Whereabouts;
import dev.replan.pddl.write.GroundPddl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Keeps the files of a planner's first failed calls, so that they can be repeated by hand. */
final class KeptCalls {
  static final int MOST_KEPT = 20;

  private final boolean withResults;
  private @Nullable Path home;

  /** Without a home, the first failure makes a temporary folder. */
  KeptCalls(@Nullable Path home) {
    this.home = home;
    this.withResults = home != null;
  }

  /** Returns whether the files lie in the folder of a run or a bench, and not in a private one. */
  boolean areWithResults() {
    return withResults;
  }

  /**
   * Saves a call, unless the same one or {@link #MOST_KEPT} others are saved already.
   *
   * @param script the shell commands that repeat it
   * @param evidence what the program left, by file name
   * @return a remark to put after the reason for the failure, or nothing
   */
  synchronized String keep(
      String planner, GroundPddl.Texts task, String script, Map<String, String> evidence) {
    try {
      if (home == null) {
        home = Files.createTempDirectory("replan-failed-calls-");
      }
      Path shelf = home.resolve(folderName(planner));
      Files.createDirectories(shelf);
      Path kept = shelf.resolve(Checksums.of(task.domain() + task.problem()).substring(0, 12));
      if (!Files.exists(kept)) {
        if (count(shelf) >= MOST_KEPT) {
          return "";
        }
        save(task, script, evidence, Files.createDirectories(kept));
      }
      Path fromResults = Path.of("" + home.getFileName()).resolve(home.relativize(kept));
      return " (files kept in " + (withResults ? fromResults : kept) + ")";
    } catch (IOException e) {
      return " (its files could not be kept: " + Whereabouts.hide(TextFiles.reason(e)) + ")";
    }
  }

  /** Deletes the temporary folder, if there is one. */
  synchronized void forget() {
    if (!withResults && home != null) {
      FileUtils.deleteQuietly(home.toFile());
      home = null;
    }
  }

  private static void save(
      GroundPddl.Texts task, String script, Map<String, String> evidence, Path kept)
      throws IOException {
    Files.writeString(kept.resolve(Command.DOMAIN), task.domain());
    Files.writeString(kept.resolve(Command.PROBLEM), task.problem());
    Files.writeString(kept.resolve("repeat.sh"), "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n" + script);
    kept.resolve("repeat.sh").toFile().setExecutable(true);
    for (Map.Entry<String, String> file : evidence.entrySet()) {
      Files.writeString(kept.resolve(file.getKey()), file.getValue());
    }
  }

  private static long count(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.count();
    }
  }

  private static String folderName(String planner) {
    String safe = planner.replaceAll("[^\\w-]", "_");
    return safe.substring(0, Math.min(safe.length(), 100));
  }
}
