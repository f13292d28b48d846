package dev.replan.lab.store;

import dev.replan.config.YamlText;
import dev.replan.worlds.Factor;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Fills an empty store from one of format 1, which it only reads. No environment value is ever
 * written to the new file, so none lingers in a free page.
 */
final class Migration {
  private static final String PROGRAM = "Program of ";
  private static final int ROWS_AT_ONCE = 10_000;

  private static final String PLAIN_COPIES =
      """
      INSERT INTO experiment SELECT * FROM old.experiment;
      INSERT INTO classes SELECT *, '{}' FROM old.classes;
      INSERT INTO maps SELECT * FROM old.maps;
      INSERT INTO sittings SELECT * FROM old.sittings;
      INSERT INTO notes SELECT * FROM old.notes;
      INSERT INTO provenance SELECT * FROM old.provenance
      WHERE label <> 'Host' AND label NOT LIKE 'Program of %' ORDER BY rowid;
      INSERT INTO conditions SELECT id, position FROM old.conditions;
      INSERT INTO levels SELECT id, 'delay', delay FROM old.conditions
      UNION ALL SELECT id, 'impact', impact FROM old.conditions
      UNION ALL SELECT id, 'friendliness', friendliness FROM old.conditions;
      CREATE TEMP TABLE programs (sitting, agent, code, PRIMARY KEY (sitting, agent));
      """;

  /** The old rows with the two new columns. Those with no outside planner get the first code. */
  private static final String EPISODES =
      """
      SELECT e.*, NULL AS measures, coalesce(p.code, 1) AS code FROM old.episodes e
      LEFT JOIN programs p ON p.sitting = e.sitting AND p.agent = e.agent
      """;

  private final Database database;
  private final EnvironmentValues secrets = new EnvironmentValues();

  private Migration(Database database) {
    this.database = database;
  }

  static void copy(Path old, Database empty) {
    empty.update("ATTACH ? AS old", old.toAbsolutePath().toString());
    empty.script(PLAIN_COPIES);
    new ManifestTables(empty).writeFactors(Factor.USUAL);
    Migration migration = new Migration(empty);
    migration.copyAgents();
    migration.notePrograms();
    migration.copyEpisodes();
  }

  private void copyAgents() {
    database.forEach(
        "SELECT planners FROM old.agents",
        row -> StoredYaml.parse(row.getString(1)).entries().values().forEach(secrets::add));
    database.updateAll(
        "INSERT INTO agents VALUES (?, ?, ?, ?, ?, ?, ?, ?, '{}')",
        database.list("SELECT * FROM old.agents", this::agent));
  }

  private List<?> agent(ResultSet row) throws SQLException {
    Map<String, Object> planners = new LinkedHashMap<>();
    StoredYaml.parse(row.getString("planners"))
        .entries()
        .forEach((name, entry) -> planners.put(name, EnvironmentValues.hidden(entry)));
    Map<String, Object> checksums =
        new LinkedHashMap<>(StoredYaml.parse(row.getString("checksums")).entries());
    if (!row.getString("command").isEmpty()) {
      checksums.put(Manifest.AgentEntry.UNLISTED_FILES, CodeVersion.UNKNOWN);
    }
    return Arrays.asList(
        row.getInt("id"),
        row.getString("name"),
        row.getString("definition"),
        YamlText.line(planners),
        secrets.removeFrom(row.getString("command")),
        YamlText.line(checksums),
        row.getInt("repeatable"),
        row.getObject("position"));
  }

  /** Format 1 kept a program's command and checksums among the facts of each sitting. */
  private void notePrograms() {
    Map<String, Integer> codes = new HashMap<>(Map.of("", 1));
    List<List<Long>> programs =
        database.list(
            "SELECT sitting, a.id, value FROM old.provenance JOIN old.agents a ON label = ? || a.name",
            row -> {
              String fact = row.getString(3);
              String checksums = fact.substring(fact.lastIndexOf(" {") + 1);
              codes.putIfAbsent(checksums, codes.size() + 1);
              return List.of(
                  row.getLong(1), row.getLong(2), (long) codes.getOrDefault(checksums, 1));
            },
            PROGRAM);
    database.updateAll("INSERT INTO programs VALUES (?, ?, ?)", programs);
    codes.forEach(
        (program, id) ->
            database.update(
                "INSERT INTO code VALUES (?1, ?2, ?2, ?2, ?3)", id, CodeVersion.UNKNOWN, program));
  }

  private void copyEpisodes() {
    String hasText = secrets.isEmpty() ? "FALSE" : "(problem IS NOT NULL OR recorded IS NOT NULL)";
    database.update("INSERT INTO episodes " + EPISODES + "WHERE NOT " + hasText);
    EpisodeTable table = new EpisodeTable(database);
    List<StoredEpisode> pending = new ArrayList<>();
    table.scan(
        "(" + EPISODES + "WHERE " + hasText + ")",
        row -> {
          pending.add(
              StoredEpisode.of(
                  row.key(),
                  row.seed(),
                  secrets.removeFrom(row.unpack()),
                  row.sitting(),
                  row.code()));
          if (pending.size() == ROWS_AT_ONCE) {
            table.append(pending);
            pending.clear();
          }
        });
    table.append(pending);
  }
}
