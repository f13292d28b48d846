package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Whereabouts;
import dev.replan.lab.store.Database;
import dev.replan.lab.store.EnvironmentValues;
import dev.replan.planning.Effort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The attempts made so far, each saved as it ends, and what they were made with. */
final class BenchStore implements AutoCloseable {
  private static final String FILE_NAME = "bench.sqlite";
  private static final int RPLB = 0x52504c42;
  private static final Database.Format FORMAT =
      new Database.Format(
          RPLB,
          2,
          """
          CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
          CREATE TABLE provenance (label TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (label, value));
          CREATE TABLE attempts (
            task TEXT NOT NULL, planner TEXT NOT NULL, outcome TEXT NOT NULL, seconds REAL NOT NULL,
            cost REAL, length INTEGER, evaluations INTEGER NOT NULL, expansions INTEGER NOT NULL,
            plan TEXT NOT NULL, reason TEXT NOT NULL, cpu_seconds REAL,
            maximised INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (task, planner));
          """);

  private final Database database;

  private BenchStore(Database database) {
    this.database = database;
  }

  static boolean existsIn(Path folder) {
    return Files.exists(folder.resolve(FILE_NAME));
  }

  /** A run on a cluster has no store of its own until its shards are merged. */
  static void requireNoRun(Path folder) {
    if (Stream.of("runs.sqlite", "shards", "episodes.csv")
        .map(folder::resolve)
        .anyMatch(Files::exists)) {
      throw new InputException(
          "" + folder, "this folder holds an experiment; choose another --out");
    }
  }

  /** The caller holds the folder's lock. */
  static BenchStore open(Path folder) throws IOException {
    requireNoRun(folder);
    Path file = folder.resolve(FILE_NAME);
    if (!Files.exists(file)) {
      Database.create(file, FORMAT, empty -> {});
    }
    BenchStore store = new BenchStore(Database.open(file, FORMAT));
    try {
      store.addColumns();
      store.forgetPrivateText();
      return store;
    } catch (RuntimeException e) {
      store.close();
      throw e;
    }
  }

  /** Format 1 has no CPU time, and no task with a metric to maximise. */
  private void addColumns() {
    if (database.list("PRAGMA user_version", row -> row.getInt(1)).get(0) < 2) {
      database.transaction(
          () -> {
            database.update("ALTER TABLE attempts ADD COLUMN cpu_seconds REAL");
            database.update("ALTER TABLE attempts ADD COLUMN maximised INTEGER NOT NULL DEFAULT 0");
            database.update("PRAGMA user_version = 2");
          });
    }
  }

  /** The first release stored the host's name, absolute paths and the values of variables. */
  private void forgetPrivateText() {
    if (!provenance().containsKey("Host")) {
      return;
    }
    Map<String, String> settings = settings();
    EnvironmentValues secrets = EnvironmentValues.ofEntries(BenchTerms.writtenEntries(settings));
    settings.replaceAll(BenchTerms::migrated);
    List<String> hosts =
        database.list("SELECT value FROM provenance WHERE label = 'Host'", row -> row.getString(1));
    List<List<String>> reasons =
        attempts().stream()
            .map(
                one ->
                    List.of(
                        Whereabouts.hide(secrets.removeFrom(one.reason()), hosts),
                        one.task(),
                        one.planner()))
            .toList();
    database.transaction(
        () -> {
          database.updateAll(
              "UPDATE attempts SET reason = ? WHERE task = ? AND planner = ?", reasons);
        });
    // Each step leaves what the next needs, should the program be killed between them.
    saveSettings(settings);
    database.update("DELETE FROM provenance WHERE label = 'Host'");
    // Deleted text stays in the file's free pages until they are given up.
    database.update("VACUUM");
  }

  Map<String, String> settings() {
    return pairs("SELECT name, value FROM settings");
  }

  /** Returns each label with all the values that it has had. */
  Map<String, String> provenance() {
    return pairs("SELECT label, value FROM provenance ORDER BY rowid");
  }

  void saveSettings(Map<String, String> settings) {
    savePairs("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings);
  }

  void addProvenance(Map<String, String> facts) {
    savePairs("INSERT OR IGNORE INTO provenance VALUES (?, ?)", facts);
  }

  List<Attempt> attempts() {
    return database.list("SELECT * FROM attempts", this::attempt);
  }

  void save(Attempt attempt) {
    database.update(
        "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        attempt.task(),
        attempt.planner(),
        Names.of(attempt.outcome()),
        attempt.time().wall(),
        attempt.solved() ? attempt.cost() : null,
        attempt.solved() ? attempt.length() : null,
        attempt.effort().evaluations(),
        attempt.effort().expansions(),
        attempt.plan(),
        attempt.reason(),
        attempt.time().cpu(),
        attempt.isMaximised());
  }

  @Override
  public void close() {
    database.close();
  }

  private Attempt attempt(ResultSet row) throws SQLException {
    String outcome = row.getString("outcome");
    return new Attempt(
        row.getString("task"),
        row.getString("planner"),
        Arrays.stream(Attempt.Outcome.values())
            .filter(known -> Names.of(known).equals(outcome))
            .findFirst()
            .orElseThrow(() -> database.damaged("the outcome " + Names.quote(outcome))),
        new Attempt.Seconds(
            row.getDouble("seconds"),
            row.getObject("cpu_seconds") == null ? Double.NaN : row.getDouble("cpu_seconds")),
        row.getDouble("cost"),
        row.getBoolean("maximised"),
        row.getInt("length"),
        new Effort(row.getLong("evaluations"), row.getLong("expansions")),
        row.getString("plan"),
        row.getString("reason"));
  }

  private Map<String, String> pairs(String query) {
    Map<String, String> pairs = new LinkedHashMap<>();
    database.forEach(
        query, row -> pairs.merge(row.getString(1), row.getString(2), (a, b) -> a + "; " + b));
    return pairs;
  }

  private void savePairs(String statement, Map<String, String> pairs) {
    var rows = pairs.entrySet().stream().map(e -> List.of(e.getKey(), e.getValue())).toList();
    database.transaction(() -> database.updateAll(statement, rows));
  }
}
