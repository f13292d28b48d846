package dev.replan.report.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.replan.config.InputException;
import dev.replan.lab.batch.EpisodesCsv;
import dev.replan.lab.store.RunStore;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Reads the episodes of a run's folder. */
public final class RunEpisodes {
  private RunEpisodes() {}

  /**
   * Goes through the text of the CSV file, so that a store and that file give the very same
   * figures. The text is kept packed, since a run may have millions of rows.
   */
  public static Dataset of(RunStore store) throws IOException {
    var packed = new ByteArrayOutputStream();
    var any = new AtomicBoolean();
    var packer = new OutputStreamWriter(new GZIPOutputStream(packed), UTF_8);
    EpisodesCsv.write(store, packer, (episode, number) -> any.set(true));
    if (!any.get()) {
      throw new InputException(
          store.folder().toString(), "no episode has ended yet, or the shards are not merged yet");
    }
    var text = new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray()));
    try (var in = new BufferedReader(new InputStreamReader(text, UTF_8))) {
      return DatasetFile.read(in, store.folder().resolve(EpisodesCsv.FILE_NAME).toString());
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
