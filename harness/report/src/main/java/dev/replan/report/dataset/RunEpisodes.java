package dev.replan.report.dataset;

import dev.replan.config.InputException;
import dev.replan.lab.batch.EpisodesCsv;
import dev.replan.lab.store.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Reads the episodes of a run's folder. */
public final class RunEpisodes {
  private RunEpisodes() {}

  /** Goes through a file, so that a store and its CSV file give the very same figures. */
  public static Dataset of(RunStore store) throws IOException {
    Path scratch = Files.createTempDirectory("replan-report");
    Path rows = scratch.resolve(EpisodesCsv.FILE_NAME);
    try {
      var any = new AtomicBoolean();
      EpisodesCsv.write(store, rows, (episode, number) -> any.set(true));
      if (!any.get()) {
        throw new InputException(
            store.folder().toString(),
            "no episode has ended yet, or the shards are not merged yet");
      }
      return DatasetFile.read(rows);
    } finally {
      Files.deleteIfExists(rows);
      Files.delete(scratch);
    }
  }

  /** Finds the rows that were published from a run, in a folder that has no store. */
  public static Path fileIn(Path run) {
    return Stream.of(EpisodesCsv.FILE_NAME, EpisodesCsv.FILE_NAME + ".gz")
        .map(run::resolve)
        .filter(Files::exists)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    run.toString(),
                    "this folder holds neither %s nor %s"
                        .formatted(RunStore.FILE_NAME, EpisodesCsv.FILE_NAME)));
  }
}
