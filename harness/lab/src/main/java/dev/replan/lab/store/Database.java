package dev.replan.lab.store;

import dev.replan.config.DraftFile;
import dev.replan.config.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/**
 * One SQLite file, for one thread. A file that is damaged, foreign or too new gives an {@link
 * InputException}; any other fault, such as a full disk, gives an {@link UncheckedIOException}.
 *
 * <p>It uses the rollback journal. A write-ahead log needs shared memory, which a cluster's network
 * file system lacks, and would leave finished work outside the file.
 */
public final class Database implements AutoCloseable {
  /** Long enough to outlast a reader that goes through millions of rows. */
  private static final Duration PATIENCE = Duration.ofMinutes(30);

  /**
   * A kind of file.
   *
   * @param id SQLite's {@code application_id}
   * @param version SQLite's {@code user_version}
   * @param schema statements, each ending in a semicolon
   */
  public record Format(int id, int version, String schema) {}

  /** Takes the row on which a result set stands. */
  public interface RowVisitor {
    void visit(ResultSet row) throws SQLException;
  }

  /** Makes a value of the row on which a result set stands. */
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Path file;
  private final Connection connection;

  private Database(Path file, String address) {
    this.file = file;
    SqliteLibrary.load(file);
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.setBusyTimeout((int) PATIENCE.toMillis());
    config.setGetGeneratedKeys(false);
    try {
      connection = config.createConnection("jdbc:sqlite:" + address);
    } catch (SQLException e) {
      throw explain(e);
    }
  }

  /** Opens a file that exists. A transaction that a crash cut short is rolled back. */
  public static Database open(Path file, Format format) {
    Database database = new Database(file, address(file));
    try {
      database.check(format);
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Makes a new file with its first contents. It appears whole or not at all. */
  public static void create(Path file, Format format, Consumer<Database> fill) throws IOException {
    try (DraftFile draft = DraftFile.ofOnlyWriter(file)) {
      // SQLite would play a journal left by another file into this one.
      for (Path journalled : List.of(draft.path(), file)) {
        Files.deleteIfExists(Path.of(journalled + "-journal"));
      }
      try (Database database = new Database(file, address(Files.createFile(draft.path())))) {
        database.fill(format, fill);
      }
      draft.publish();
    }
  }

  /**
   * Makes a database that is gone once it is closed.
   *
   * @param file what errors call it
   */
  static Database temporary(Path file, Format format, Consumer<Database> fill) {
    Database database = new Database(file, "");
    try {
      database.fill(format, fill);
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Returns the format that the file is in. */
  int version() {
    return pragma("user_version");
  }

  /** Reads the whole file, and refuses it if its structure is damaged. */
  public void verify() {
    if (!list("PRAGMA quick_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
      throw damaged("it fails SQLite's integrity check");
    }
  }

  /** Makes all of some changes or none. */
  public void transaction(Runnable changes) {
    script("BEGIN IMMEDIATE");
    try {
      changes.run();
      script("COMMIT");
    } catch (RuntimeException | Error e) {
      try {
        script("ROLLBACK");
      } catch (RuntimeException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    }
  }

  public void update(String sql, @Nullable Object... values) {
    updateAll(sql, List.of(Arrays.asList(values)));
  }

  /** Runs one statement for each list of values. */
  public void updateAll(String sql, List<? extends List<?>> rows) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (List<?> values : rows) {
        bind(statement, values);
        statement.addBatch();
      }
      statement.executeBatch();
    } catch (SQLException e) {
      throw explain(e);
    }
  }

  public void forEach(String sql, RowVisitor visitor, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, Arrays.asList(values));
      try (ResultSet row = statement.executeQuery()) {
        while (row.next()) {
          visitor.visit(row);
        }
      }
    } catch (SQLException e) {
      throw explain(e);
    }
  }

  public <T> List<T> list(String sql, RowReader<T> reader, Object... values) {
    List<T> found = new ArrayList<>();
    forEach(sql, row -> found.add(reader.read(row)), values);
    return found;
  }

  /** Returns the error for a file whose contents make no sense, for the caller to throw. */
  public InputException damaged(String symptom) {
    return new InputException(
        file.toString(),
        "the store is damaged ("
            + symptom
            + "). It was left as it is; restore a copy, or start again in another folder.");
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explain(e);
    }
  }

  /** A URI, since a question mark in a plain path would start the driver's options. */
  private static String address(Path location) {
    return location.toUri().toASCIIString();
  }

  private void fill(Format format, Consumer<Database> contents) {
    transaction(
        () -> {
          script("PRAGMA application_id = " + format.id());
          script("PRAGMA user_version = " + format.version());
          script(format.schema());
          contents.accept(this);
        });
  }

  private void check(Format format) {
    if (pragma("application_id") != format.id()) {
      throw damaged(pragma("page_count") == 0 ? "the file is empty" : "Replan did not write it");
    }
    int version = version();
    if (version > format.version()) {
      throw new InputException(
          file.toString(),
          "a newer Replan wrote this store, in format %s; this one reads up to format %s"
              .formatted(version, format.version()));
    }
  }

  private int pragma(String name) {
    return list("PRAGMA " + name, row -> row.getInt(1)).get(0);
  }

  void script(String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    } catch (SQLException e) {
      throw explain(e);
    }
  }

  private static void bind(PreparedStatement statement, List<?> values) throws SQLException {
    for (int i = 0; i < values.size(); i++) {
      statement.setObject(i + 1, values.get(i));
    }
  }

  private RuntimeException explain(SQLException e) {
    String cause;
    switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
      case SQLITE_NOTADB -> {
        return damaged("it is not an SQLite file");
      }
      case SQLITE_CORRUPT, SQLITE_ERROR -> {
        return damaged(detail(e));
      }
      case SQLITE_FULL -> cause = "the disk, or the folder for temporary files, is full";
      case SQLITE_IOERR -> cause = "the disk failed, or is full or over its quota";
      case SQLITE_BUSY -> cause = "another program keeps the store locked";
      case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
          cause = "the store or its folder cannot be written to";
      default -> cause = e.getCause() == null ? detail(e) : String.valueOf(e.getCause());
    }
    String advice = ". What was recorded is kept; once that is mended, the same command goes on.";
    return new UncheckedIOException(new IOException(file + ": " + cause + advice, e));
  }

  /** The driver's messages end with SQLite's own words, in brackets. */
  private static String detail(SQLException e) {
    return String.valueOf(e.getMessage()).replaceFirst("(?s)^\\[.*?\\((.*)\\)$", "$1");
  }
}
