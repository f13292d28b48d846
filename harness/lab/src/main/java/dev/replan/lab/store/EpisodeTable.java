package dev.replan.lab.store;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the rows of episodes. They have no index by key: episodes end in a scattered
 * order, so each commit would rewrite most of such an index.
 */
final class EpisodeTable {
  private static final String COLUMNS =
      "agent, map, condition, repeat, seed, outcome, elapsed, deliberation, actions, dropped_plans,"
          + " planner_calls, unsolvable_calls, gave_up_calls, failed_calls, problem, recorded,"
          + " sitting, checksum, measures, code";
  private static final String FAULTY = "(outcome = 'error' OR failed_calls > 0)";
  private static final String LISTED =
      """
      CROSS JOIN agents a ON a.id = agent
      CROSS JOIN maps m ON m.id = map
      CROSS JOIN conditions c ON c.id = condition
      WHERE a.position AND m.position AND c.position
        AND repeat <= (SELECT repeats FROM experiment)
      """;
  private static final String SELECT = "SELECT " + COLUMNS + " FROM episodes ";
  private static final String WITH_KEY = "agent = ? AND map = ? AND condition = ? AND repeat = ?";
  private static final Map<String, Outcome> OUTCOMES =
      Arrays.stream(Outcome.values()).collect(Collectors.toMap(Names::of, outcome -> outcome));

  private final Database database;
  private final Ids<String> agents;
  private final Ids<Site> sites;
  private final Ids<Interference> conditions;
  private final Ids<CodeVersion> versions;

  EpisodeTable(Database database) {
    this.database = database;
    agents = Ids.of(database, "agents", row -> row.getString("name"));
    sites =
        Ids.of(database, "maps", row -> new Site(row.getString("class"), row.getString("name")));
    conditions = new Ids<>(database, "conditions", new ManifestTables(database)::conditions);
    versions =
        Ids.of(
            database,
            "code",
            row ->
                new CodeVersion(
                    row.getString("replan"),
                    row.getString("agent"),
                    row.getString("world"),
                    row.getString("program")));
  }

  /** Visits every row, in the order in which they were recorded. */
  void scan(Consumer<StoredEpisode> visitor) {
    scan("episodes", visitor);
  }

  /** Visits the rows of a table or a subquery that has the same columns. */
  void scan(String table, Consumer<StoredEpisode> visitor) {
    database.forEach("SELECT " + COLUMNS + " FROM " + table, row -> visitor.accept(read(row)));
  }

  /** Returns which code ran the rows that the experiment lists. */
  CodeMixture code() {
    CodeMixture mixture = new CodeMixture();
    database.forEach(
        "SELECT DISTINCT a.name, m.class, code FROM episodes " + LISTED,
        row -> mixture.add(row.getString(1), row.getString(2), versions.partOf(row.getInt(3))));
    return mixture;
  }

  /** Puts rows aside. The caller holds a transaction. */
  void supersede(Predicate<StoredEpisode> outdated) {
    List<List<Long>> rowIds = new ArrayList<>();
    database.forEach(
        "SELECT " + COLUMNS + ", rowid AS place FROM episodes",
        row -> {
          if (outdated.test(read(row))) {
            rowIds.add(List.of(row.getLong("place")));
          }
        });
    supersede("rowid = ?", rowIds);
  }

  private void supersede(String which, List<? extends List<?>> values) {
    database.updateAll("INSERT INTO superseded SELECT * FROM episodes WHERE " + which, values);
    database.updateAll("DELETE FROM episodes WHERE " + which, values);
  }

  /** Visits the rows that the experiment lists, in episode order. */
  void inOrder(Consumer<StoredEpisode> visitor) {
    database.forEach(
        SELECT + LISTED + "ORDER BY a.position, m.position, c.position, repeat",
        row -> visitor.accept(read(row)));
  }

  /** Looks for an episode of the experiment. */
  Optional<StoredEpisode> find(EpisodeKey key) {
    return database.list(SELECT + "WHERE " + WITH_KEY, this::read, ids(key).toArray()).stream()
        .findFirst();
  }

  /**
   * Adds episodes, each in place of its faulty row if it had one. The caller holds a transaction.
   */
  void append(List<StoredEpisode> episodes) {
    if (!database.list("SELECT 1 FROM episodes WHERE " + FAULTY + " LIMIT 1", row -> 1).isEmpty()) {
      supersede(
          FAULTY + " AND " + WITH_KEY,
          episodes.stream().map(episode -> ids(episode.key())).toList());
    }
    database.updateAll(
        "INSERT OR IGNORE INTO code (replan, agent, world, program) VALUES (?, ?, ?, ?)",
        episodes.stream()
            .map(StoredEpisode::code)
            .distinct()
            .map(code -> List.of(code.replan(), code.agent(), code.world(), code.program()))
            .toList());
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
        episode.recording().bytes().length == 0 ? null : episode.recording().bytes(),
        episode.sitting(),
        checksum(ids, episode),
        result.measures().isEmpty() ? null : toJson(result.measures()),
        versions.idOf(episode.code()));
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
            measures(row.getString(19)),
            Objects.requireNonNullElse(row.getString(15), ""),
            Recording.NONE);
    PackedRecording recording =
        new PackedRecording(Objects.requireNonNullElse(row.getBytes(16), new byte[0]));
    StoredEpisode episode =
        new StoredEpisode(
            key,
            row.getLong(5),
            result,
            recording,
            row.getLong(17),
            versions.partOf(row.getInt(20)));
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
    crc.update(episode.recording().bytes());
    return (int) crc.getValue();
  }

  private static String toJson(Map<String, Double> measures) {
    JsonObject json = new JsonObject();
    measures.forEach(json::addProperty);
    return json.toString();
  }

  private Map<String, Double> measures(@Nullable String json) {
    if (json == null) {
      return Map.of();
    }
    Map<String, Double> measures = new LinkedHashMap<>();
    try {
      JsonParser.parseString(json)
          .getAsJsonObject()
          .asMap()
          .forEach((name, value) -> measures.put(name, value.getAsDouble()));
    } catch (RuntimeException e) {
      throw database.damaged("an episode's measures cannot be read");
    }
    return measures;
  }
}
