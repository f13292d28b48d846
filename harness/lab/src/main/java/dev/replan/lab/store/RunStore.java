package dev.replan.lab.store;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * A run's {@code runs.sqlite}, for one thread. Anyone may read it, also during a run; whoever
 * writes holds the folder's {@link FolderLock}.
 */
public final class RunStore implements AutoCloseable {
  public static final String FILE_NAME = "runs.sqlite";
  public static final String CSV_NAME = "episodes.csv";

  /** The id spells "RPLN". */
  private static final Database.Format FORMAT =
      new Database.Format(0x52504c4e, 1, TextFiles.resource(RunStore.class, "schema.sql"));

  private final Path folder;
  private final Database database;
  private final ManifestTables manifests;
  private final EpisodeTable episodes;
  private Manifest manifest;
  private Numbering numbering;

  private RunStore(Path folder, Database database) {
    this.folder = folder;
    this.database = database;
    manifests = new ManifestTables(database);
    episodes = new EpisodeTable(database);
    manifest = manifests.listed();
    numbering = new Numbering(manifest);
  }

  public static boolean existsIn(Path folder) {
    return Files.exists(folder.resolve(FILE_NAME));
  }

  public static RunStore open(Path folder) {
    if (!existsIn(folder)) {
      String cause = "this is not a run's folder: it has no " + FILE_NAME;
      throw new InputException(folder.toString(), Files.exists(folder) ? cause : "no such folder");
    }
    Database database = Database.open(folder.resolve(FILE_NAME), FORMAT);
    try {
      return new RunStore(folder, database);
    } catch (RuntimeException e) {
      database.close();
      throw e instanceof IllegalArgumentException ? database.damaged("" + e.getMessage()) : e;
    }
  }

  /** Opens a folder's store, or makes it, and lists a manifest in place of the last. */
  public static RunStore openFor(Path folder, Manifest manifest) throws IOException {
    if (!existsIn(folder)) {
      setAside(folder.resolve(CSV_NAME));
      Database.create(
          folder.resolve(FILE_NAME), FORMAT, empty -> new ManifestTables(empty).write(manifest));
    }
    RunStore store = open(folder);
    try {
      store.adopt(manifest);
      return store;
    } catch (RuntimeException e) {
      store.close();
      throw e;
    }
  }

  public Path folder() {
    return folder;
  }

  /** Returns the experiment as it was last run. */
  public Manifest manifest() {
    return manifest;
  }

  public Numbering numbering() {
    return numbering;
  }

  /** Returns the parts that results rest on, and that therefore must not change. */
  public Manifest inUse() {
    return manifests.inUse();
  }

  /** Reads the whole file, and refuses it if it is damaged. */
  public void verify() {
    database.verify();
  }

  /** Visits the experiment's episodes that have ended, in episode order, with their numbers. */
  public void forEach(ObjLongConsumer<StoredEpisode> visitor) {
    episodes.inOrder(
        episode -> numbering.number(episode.key()).ifPresent(n -> visitor.accept(episode, n)));
  }

  /** Visits every episode in no fixed order, also those that the experiment no longer lists. */
  public void scan(Consumer<StoredEpisode> visitor) {
    episodes.scan(visitor);
  }

  /** Returns an episode by its number, and refuses one that does not exist or has not been run. */
  public StoredEpisode episode(long number) {
    if (number < 1 || number > numbering.size()) {
      throw new InputException(
          folder.toString(),
          "there is no episode " + number + "; they are numbered 1 to " + numbering.size());
    }
    return episodes
        .find(numbering.key(number))
        .orElseThrow(
            () -> new InputException(folder.toString(), "episode " + number + " has not been run"));
  }

  /** Returns the commands that ran episodes, oldest first. */
  public List<Sitting> sittings() {
    return Sitting.readAll(database);
  }

  /** Adds episodes and the sittings that ran them, all or none. */
  public void record(List<StoredEpisode> ended, List<Sitting> sittings) {
    database.transaction(
        () -> {
          sittings.forEach(sitting -> sitting.write(database));
          episodes.append(ended);
        });
  }

  /** Returns a remark on how the run is carried out, such as its shard. */
  public Optional<String> note(String name) {
    return database
        .list("SELECT value FROM notes WHERE name = ?", row -> row.getString(1), name)
        .stream()
        .findFirst();
  }

  public void putNote(String name, String value) {
    if (!note(name).equals(Optional.of(value))) {
      database.update("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value);
    }
  }

  @Override
  public void close() {
    database.close();
  }

  /** Renames rows that no store backs, as they may be all that is left of a run. */
  private static void setAside(Path rows) throws IOException {
    for (int n = 1; Files.exists(rows); n++) {
      Path other = rows.resolveSibling("episodes-earlier-" + n + ".csv");
      if (!Files.exists(other)) {
        Files.move(rows, other);
      }
    }
  }

  private void adopt(Manifest next) {
    if (next.equals(manifest)) {
      return;
    }
    database.transaction(
        () -> {
          if (!Differences.between(manifest, next, false).isEmpty()) {
            // They were errors of something else, and so are missing episodes of this.
            database.update("DELETE FROM episodes WHERE outcome = 'error'");
          }
          manifests.write(next);
        });
    manifest = next;
    numbering = new Numbering(next);
  }
}
