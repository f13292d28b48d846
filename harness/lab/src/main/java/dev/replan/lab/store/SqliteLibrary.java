package dev.replan.lab.store;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library, which its driver must first copy from the jar into a file. The
 * copy is deleted as soon as it is loaded, so that not even {@code kill -9} leaves it behind.
 */
final class SqliteLibrary {
  private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";
  private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

  private static boolean loaded;

  private SqliteLibrary() {}

  /** Clusters often forbid programs in the temporary folder, so two more places are tried. */
  static synchronized void load(Path store) {
    if (loaded) {
      return;
    }
    List<Path> places =
        List.of(
            Path.of(System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"))),
            Path.of(System.getProperty("user.home")),
            Objects.requireNonNull(store.toAbsolutePath().getParent()));
    // The driver would log a stack trace for each place that fails.
    DRIVER_LOG.setLevel(Level.OFF);
    String cause = "";
    for (Path place : places) {
      try {
        loadIn(place);
        loaded = true;
        return;
      } catch (Exception e) {
        cause = e instanceof IOException ? "" : " (" + e.getMessage() + ")";
      }
    }
    throw new UncheckedIOException(
        new IOException(
            "SQLite's library cannot be loaded from any of %s%s. Set TMPDIR to a folder that has room and is not mounted noexec."
                .formatted(places, cause)));
  }

  private static void loadIn(Path place) throws Exception {
    File folder = Files.createTempDirectory(place, "replan-sqlite-").toFile();
    System.setProperty(FOLDER_PROPERTY, folder.getPath());
    try {
      SQLiteJDBCLoader.initialize();
    } finally {
      FileUtils.deleteQuietly(folder);
      System.setProperty(FOLDER_PROPERTY, place.toString());
    }
  }
}
