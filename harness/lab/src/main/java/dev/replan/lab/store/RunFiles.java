package dev.replan.lab.store;

import dev.replan.config.Checksums;
import dev.replan.config.DraftFile;
import dev.replan.config.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Keeps a run from replacing what it did not write. */
public final class RunFiles {
  private static final String BENCH_STORE = "bench.sqlite";
  private static final String CHECKSUM_NOTE = "episodes.csv";
  private static final Pattern HEADER =
      Pattern.compile("\\z|episode,agent,class,map,([\\w-]+,)*seed,outcome,success,");
  private static final int LONGEST_HEADER = 4096;

  private RunFiles() {}

  /** Refuses a folder in which a run would replace someone else's work. */
  public static void requireRoom(Path folder) throws IOException {
    if (Files.exists(folder.resolve(BENCH_STORE)) && !RunStore.existsIn(folder)) {
      throw new InputException(
          folder.toString(),
          "this folder holds a bench, whose report a run would replace; choose another with --out");
    }
    Path rows = folder.resolve(RunStore.CSV_NAME);
    if (Files.exists(rows) && !(Files.isRegularFile(rows) && hasOurHeader(rows))) {
      throw new InputException(
          rows.toString(),
          "Replan did not write this file, and will not replace it. Move it, or choose another folder with --out");
    }
  }

  /**
   * Makes a draft the run's {@code episodes.csv}. Rows that the store cannot vouch for, because
   * they were edited or are another run's, are renamed first.
   */
  public static void publishRows(DraftFile draft, RunStore store) throws IOException {
    requireRoom(store.folder());
    Path rows = store.folder().resolve(RunStore.CSV_NAME);
    String checksum = Checksums.of(draft.path());
    if (Files.exists(rows)
        && !List.of(checksum, store.note(CHECKSUM_NOTE).orElse("")).contains(Checksums.of(rows))) {
      setAside(rows);
    }
    draft.publish();
    store.putNote(CHECKSUM_NOTE, checksum);
  }

  static void setAside(Path rows) throws IOException {
    for (int n = 1; Files.exists(rows); n++) {
      Path other = rows.resolveSibling("episodes-earlier-" + n + ".csv");
      if (!Files.exists(other)) {
        Files.move(rows, other);
      }
    }
  }

  private static boolean hasOurHeader(Path rows) throws IOException {
    try (InputStream in = Files.newInputStream(rows)) {
      return HEADER
          .matcher(new String(in.readNBytes(LONGEST_HEADER), StandardCharsets.UTF_8))
          .lookingAt();
    }
  }
}
