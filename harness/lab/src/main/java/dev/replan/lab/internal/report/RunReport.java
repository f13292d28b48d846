package dev.replan.lab.internal.report;

import dev.replan.config.InputException;
import dev.replan.lab.internal.batch.EpisodesCsv;
import dev.replan.lab.internal.catalog.Version;
import dev.replan.lab.internal.dataset.DatasetFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Finds the episodes and facts of a report in a run's folder or in a file. */
public final class RunReport {
  private RunReport() {}

  public static Report ofFolder(Path run, Path out) throws IOException {
    Path episodes = run.resolve(EpisodesCsv.FILE_NAME);
    if (!Files.exists(episodes)) {
      throw new InputException(run.toString(), "this folder holds no " + EpisodesCsv.FILE_NAME);
    }
    String name = String.valueOf(run.toAbsolutePath().normalize().getFileName());
    return write(episodes, name, run.toString(), out);
  }

  public static Report ofFile(Path episodes, Path out) throws IOException {
    return write(episodes, stem(episodes), "DIR", out);
  }

  /** Returns a file's name without {@code .csv} and the like. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=[^.])\\.\\w{1,4}(\\.gz)?$", "");
  }

  private static Report write(Path episodes, String name, String folder, Path out)
      throws IOException {
    List<Map.Entry<String, String>> provenance =
        List.of(
            Map.entry("Episodes from", String.valueOf(episodes.getFileName())),
            Map.entry("Report written by", "Replan " + Version.current()));
    var facts = new RunFacts(name, folder, 0, false, provenance, List.of());
    return Report.write(DatasetFile.read(episodes), facts, out);
  }
}
