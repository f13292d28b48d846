package dev.replan.lab.store;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;

/**
 * A run's {@code runs.sqlite}, for one thread. Anyone may read it, also during a run; whoever
 * writes holds the folder's {@link FolderLock}.
 */
public final class RunStore implements AutoCloseable {
  public static final String FILE_NAME = "runs.sqlite";
  public static final String CSV_NAME = "episodes.csv";

  /** The id spells "RPLN". */
  private static final Database.Format FORMAT =
      new Database.Format(0x52504c4e, 2, TextFiles.resource(RunStore.class, "schema.sql"));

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

  /** Opens a store for reading. One of format 1 is read through a copy, and stays as it is. */
  public static RunStore open(Path folder) {
    if (!existsIn(folder)) {
      String cause = "this is not a run's folder: it has no " + FILE_NAME;
      throw new InputException(folder.toString(), Files.exists(folder) ? cause : "no such folder");
    }
    Path file = folder.resolve(FILE_NAME);
    Database database =
        needsMigration(folder)
            ? Database.temporary(file, FORMAT, empty -> Migration.copy(file, empty))
            : Database.open(file, FORMAT);
    try {
      return new RunStore(folder, database);
    } catch (RuntimeException e) {
      database.close();
      throw e instanceof IllegalArgumentException ? database.damaged("" + e.getMessage()) : e;
    }
  }

  /** Rewrites a store of format 1 in the present format. The caller holds the folder's lock. */
  public static void migrate(Path folder) throws IOException {
    Path file = folder.resolve(FILE_NAME);
    if (needsMigration(folder)) {
      Database.create(file, FORMAT, empty -> Migration.copy(file, empty));
    }
  }

  /**
   * Opens a folder's store for writing, or makes it, and lists a manifest in place of the last.
   *
   * @param outdated the rows to supersede in the same step, if there are any
   */
  public static RunStore openFor(
      Path folder, Manifest manifest, Optional<Predicate<StoredEpisode>> outdated)
      throws IOException {
    if (existsIn(folder)) {
      migrate(folder);
    } else {
      // Rows that no store backs may be all that is left of a run.
      RunFiles.setAside(folder.resolve(CSV_NAME));
      Database.create(
          folder.resolve(FILE_NAME), FORMAT, empty -> new ManifestTables(empty).write(manifest));
    }
    RunStore store = open(folder);
    try {
      store.adopt(manifest, outdated);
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

  /**
   * Returns every part that the store describes, also those that the experiment no longer lists.
   */
  public Manifest described() {
    return manifests.described();
  }

  /** Returns the parts that some of the rows rest on. */
  public Manifest usedBy(Predicate<StoredEpisode> rows) {
    Set<String> agents = new HashSet<>();
    Set<Numbering.Site> sites = new HashSet<>();
    scan(
        episode -> {
          if (rows.test(episode)) {
            agents.add(episode.key().agent());
            sites.add(new Numbering.Site(episode.key().className(), episode.key().map()));
          }
        });
    return described().only(agents::contains, sites::contains);
  }

  /** Returns which code ran the experiment's episodes. */
  public CodeMixture code() {
    return episodes.code();
  }

  /** Visits the rows that were put aside so that their episodes could run again. */
  public void scanSuperseded(Consumer<StoredEpisode> visitor) {
    episodes.scan("superseded", visitor);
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

  /** Returns whether the store in a folder is of format 1. */
  public static boolean needsMigration(Path folder) {
    try (Database database = Database.open(folder.resolve(FILE_NAME), FORMAT)) {
      if (database.version() == FORMAT.version()) {
        return false;
      }
      // A copy would hide damage to the file's structure.
      database.verify();
      return true;
    }
  }

  private void adopt(Manifest next, Optional<Predicate<StoredEpisode>> outdated) {
    if (next.equals(manifest) && outdated.isEmpty()) {
      return;
    }
    database.transaction(
        () -> {
          outdated.ifPresent(episodes::supersede);
          manifests.write(next);
        });
    manifest = next;
    numbering = new Numbering(next);
  }
}
