package dev.replan.lab.store;

import dev.replan.config.Names;
import dev.replan.lab.store.Numbering.Site;
import dev.replan.worlds.Interference;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Recording;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Reads and writes the rows of episodes. They are only ever appended, and have no index by key:
 * episodes end in a scattered order, so each commit would rewrite most of such an index.
 */
final class EpisodeTable {
  private static final String COLUMNS =
      "agent, map, condition, repeat, seed, outcome, elapsed, deliberation, actions, dropped_plans,"
          + " planner_calls, unsolvable_calls, gave_up_calls, failed_calls, problem, recorded,"
          + " sitting, checksum";
  private static final String SELECT = "SELECT " + COLUMNS + " FROM episodes ";
  private static final String WITH_KEY = "agent = ? AND map = ? AND condition = ? AND repeat = ?";
  private static final Map<String, Outcome> OUTCOMES =
      Arrays.stream(Outcome.values()).collect(Collectors.toMap(Names::of, outcome -> outcome));

  private final Database database;
  private final Ids<String> agents;
  private final Ids<Site> sites;
  private final Ids<Interference> conditions;

  EpisodeTable(Database database) {
    this.database = database;
    agents = new Ids<>(database, "agents", row -> row.getString("name"));
    sites =
        new Ids<>(database, "maps", row -> new Site(row.getString("class"), row.getString("name")));
    conditions = new Ids<>(database, "conditions", ManifestTables::condition);
  }

  /** Visits every row, in the order in which they were recorded. */
  void scan(Consumer<StoredEpisode> visitor) {
    database.forEach(SELECT, row -> visitor.accept(read(row)));
  }

  /** Visits the rows that the experiment lists, in episode order. */
  void inOrder(Consumer<StoredEpisode> visitor) {
    database.forEach(
        SELECT
            + """
            CROSS JOIN agents a ON a.id = agent
            CROSS JOIN maps m ON m.id = map
            CROSS JOIN conditions c ON c.id = condition
            WHERE a.position AND m.position AND c.position
              AND repeat <= (SELECT repeats FROM experiment)
            ORDER BY a.position, m.position, c.position, repeat
            """,
        row -> visitor.accept(read(row)));
  }

  /** Looks for an episode of the experiment. */
  Optional<StoredEpisode> find(EpisodeKey key) {
    return database.list(SELECT + "WHERE " + WITH_KEY, this::read, ids(key).toArray()).stream()
        .findFirst();
  }

  /** Adds episodes, each in place of its error if it had one. The caller holds a transaction. */
  void append(List<StoredEpisode> episodes) {
    if (!database
        .list("SELECT 1 FROM episodes WHERE outcome = 'error' LIMIT 1", row -> 1)
        .isEmpty()) {
      database.updateAll(
          "DELETE FROM episodes WHERE outcome = 'error' AND " + WITH_KEY,
          episodes.stream().map(episode -> ids(episode.key())).toList());
    }
    database.updateAll(
        "INSERT INTO episodes (" + COLUMNS + ") VALUES (" + COLUMNS.replaceAll("\\w+", "?") + ")",
        episodes.stream().map(this::values).toList());
  }

  private List<Integer> ids(EpisodeKey key) {
    return List.of(
        agents.idOf(key.agent()),
        sites.idOf(new Site(key.className(), key.map())),
        conditions.idOf(key.condition()),
        key.repeat());
  }

  private List<Object> values(StoredEpisode episode) {
    EpisodeResult result = episode.result();
    List<Integer> ids = ids(episode.key());
    List<Object> values = new ArrayList<>(ids);
    Collections.addAll(
        values,
        episode.seed(),
        Names.of(result.outcome()),
        result.elapsed(),
        result.deliberation(),
        result.actions(),
        result.droppedPlans(),
        result.calls().total(),
        result.calls().unsolvable(),
        result.calls().gaveUp(),
        result.calls().failed(),
        result.problem().isEmpty() ? null : result.problem(),
        episode.calls().bytes().length == 0 ? null : episode.calls().bytes(),
        episode.sitting(),
        checksum(ids, episode));
    return values;
  }

  private StoredEpisode read(ResultSet row) throws SQLException {
    List<Integer> ids = List.of(row.getInt(1), row.getInt(2), row.getInt(3), row.getInt(4));
    Site site = sites.partOf(ids.get(1));
    EpisodeKey key =
        new EpisodeKey(
            agents.partOf(ids.get(0)),
            site.className(),
            site.map(),
            conditions.partOf(ids.get(2)),
            ids.get(3));
    EpisodeResult result =
        new EpisodeResult(
            OUTCOMES.getOrDefault(row.getString(6), Outcome.ERROR),
            row.getDouble(7),
            row.getDouble(8),
            row.getLong(9),
            row.getLong(10),
            new EpisodeResult.CallCounts(
                row.getLong(11), row.getLong(12), row.getLong(13), row.getLong(14)),
            Map.of(),
            Objects.requireNonNullElse(row.getString(15), ""),
            Recording.NONE);
    PackedCalls calls = new PackedCalls(Objects.requireNonNullElse(row.getBytes(16), new byte[0]));
    StoredEpisode episode = new StoredEpisode(key, row.getLong(5), result, calls, row.getLong(17));
    if (checksum(ids, episode) != row.getInt(18)) {
      throw database.damaged("an episode's row does not match its checksum");
    }
    return episode;
  }

  /** SQLite checks the structure of its pages, but would not notice a changed figure. */
  private static int checksum(List<Integer> ids, StoredEpisode episode) {
    ByteBuffer head = ByteBuffer.allocate(Integer.BYTES * (ids.size() + 1));
    ids.forEach(head::putInt);
    CRC32 crc = new CRC32();
    crc.update(head.putInt(episode.fingerprint()).array());
    crc.update(episode.calls().bytes());
    return (int) crc.getValue();
  }

  /** The ids by which rows refer to one table's parts. */
  private static final class Ids<T> {
    private final Database database;
    private final String table;
    private final Database.RowReader<T> reader;
    private final Map<T, Integer> ids = new HashMap<>();
    private final Map<Integer, T> parts = new HashMap<>();

    Ids(Database database, String table, Database.RowReader<T> reader) {
      this.database = database;
      this.table = table;
      this.reader = reader;
    }

    int idOf(T part) {
      return lookUp(ids, part);
    }

    T partOf(int id) {
      return lookUp(parts, id);
    }

    /** Reads the table again on a miss, as the experiment can grow while a store is open. */
    private <K, V> V lookUp(Map<K, V> known, K key) {
      V value = known.get(key);
      if (value == null) {
        database.forEach("SELECT * FROM " + table, row -> add(row.getInt("id"), reader.read(row)));
        value = known.get(key);
      }
      if (value == null) {
        throw database.damaged("an episode is not among its " + table);
      }
      return value;
    }

    private void add(int id, T part) {
      ids.put(part, id);
      parts.put(id, part);
    }
  }
}
