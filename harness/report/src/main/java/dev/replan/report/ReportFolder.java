package dev.replan.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Saves a report's files. It keeps a list of them, so that the next report can remove those that no
 * longer apply and leave the user's own files alone.
 */
final class ReportFolder {
  private static final String LIST = ".report-files";
  private static final Pattern REMOVABLE =
      Pattern.compile("(tables|figures|statistics)/[a-z0-9-]+\\.[a-z]+");

  private ReportFolder() {}

  /** Takes each file's text by its path within the folder. */
  static void save(Path folder, Map<String, String> files) throws IOException {
    Path list = folder.resolve(LIST);
    List<String> earlier = Files.isRegularFile(list) ? Files.readAllLines(list) : List.of();
    for (Map.Entry<String, String> file : files.entrySet()) {
      replace(folder.resolve(file.getKey()), file.getValue());
    }
    for (String name : earlier) {
      if (!files.containsKey(name) && REMOVABLE.matcher(name).matches()) {
        Files.deleteIfExists(folder.resolve(name));
      }
    }
    replace(list, String.join("\n", files.keySet()) + "\n");
  }

  /** A reader, or a run that is killed, never leaves half a file. */
  private static void replace(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Path part =
        file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    try {
      Files.writeString(part, text);
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }
}
