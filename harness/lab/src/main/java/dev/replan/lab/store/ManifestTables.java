package dev.replan.lab.store;

import dev.replan.lab.store.Manifest.AgentEntry;
import dev.replan.lab.store.Manifest.ClassEntry;
import dev.replan.lab.store.Manifest.MapEntry;
import dev.replan.worlds.Interference;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Keeps a manifest in the store. A part that the experiment no longer lists stays, with no
 * position, so that its episodes keep their meaning.
 */
final class ManifestTables {
  private final Database database;

  ManifestTables(Database database) {
    this.database = database;
  }

  /** Reads the experiment as it was last run. */
  Manifest listed() {
    String listed = "position IS NOT NULL";
    return read(listed, listed, listed);
  }

  /** Reads the agents, classes and maps that episodes other than errors rest on, listed or not. */
  Manifest inUse() {
    String used = "IN (SELECT %s FROM episodes WHERE outcome <> 'error')";
    String maps = "id " + used.formatted("map");
    return read(
        "id " + used.formatted("agent"),
        "name IN (SELECT class FROM maps WHERE " + maps + ")",
        maps);
  }

  /** Lists this manifest in place of the last. The caller holds a transaction. */
  void write(Manifest manifest) {
    database.update("DELETE FROM experiment");
    database.update(
        "INSERT INTO experiment VALUES (?, ?, ?, ?)",
        manifest.name(),
        manifest.seed(),
        manifest.sharedInterference(),
        manifest.repeats());
    place(
        "agents",
        "name",
        "definition, planners, command, checksums, repeatable",
        manifest.agents().stream().map(ManifestTables::values));
    place(
        "classes",
        "name",
        "timeout, auto",
        manifest.classes().stream().map(c -> List.of(c.name(), c.timeout(), c.auto())));
    place(
        "maps",
        "class, name",
        "kind, definition",
        manifest.classes().stream()
            .flatMap(
                c ->
                    c.maps().stream()
                        .map(m -> List.of(c.name(), m.name(), m.kind(), m.definition()))));
    place(
        "conditions",
        "delay, impact, friendliness",
        "",
        manifest.conditions().stream().map(c -> List.of(c.delay(), c.impact(), c.friendliness())));
  }

  static Interference condition(ResultSet row) throws SQLException {
    return new Interference(
        row.getDouble("delay"), row.getDouble("impact"), row.getDouble("friendliness"));
  }

  private static List<?> values(AgentEntry agent) {
    return List.of(
        agent.name(),
        agent.definition(),
        agent.planners(),
        agent.command(),
        agent.checksums(),
        agent.repeatable());
  }

  /** Adds or updates a table's parts, which keep their ids, and numbers them in order. */
  private void place(String table, String identity, String details, Stream<List<?>> parts) {
    List<List<Object>> rows = new ArrayList<>();
    parts.forEachOrdered(
        part -> {
          List<Object> row = new ArrayList<>(part);
          row.add(rows.size() + 1);
          rows.add(row);
        });
    String changing = details.isEmpty() ? "position" : details + ", position";
    String columns = identity + ", " + changing;
    database.update("UPDATE " + table + " SET position = NULL");
    database.updateAll(
        "INSERT INTO %s (%s) VALUES (%s) ON CONFLICT (%s) DO UPDATE SET %s"
            .formatted(
                table,
                columns,
                columns.replaceAll("\\w+", "?"),
                identity,
                changing.replaceAll("\\w+", "$0 = excluded.$0")),
        rows);
  }

  private Manifest read(String whichAgents, String whichClasses, String whichMaps) {
    List<AgentEntry> agents = select("agents", whichAgents, ManifestTables::agent);
    Map<String, List<MapEntry>> maps = new HashMap<>();
    database.forEach(
        "SELECT * FROM maps WHERE " + whichMaps + " ORDER BY position",
        row ->
            maps.computeIfAbsent(row.getString("class"), any -> new ArrayList<>()).add(map(row)));
    List<ClassEntry> classes =
        select(
            "classes",
            whichClasses,
            row ->
                new ClassEntry(
                    row.getString("name"),
                    row.getDouble("timeout"),
                    row.getBoolean("auto"),
                    maps.getOrDefault(row.getString("name"), List.of())));
    List<Interference> conditions =
        select("conditions", "position IS NOT NULL", ManifestTables::condition);
    return database
        .list(
            "SELECT * FROM experiment",
            row ->
                new Manifest(
                    row.getString("name"),
                    row.getLong("seed"),
                    row.getBoolean("shared"),
                    row.getInt("repeats"),
                    agents,
                    classes,
                    conditions))
        .stream()
        .findFirst()
        .orElseThrow(() -> database.damaged("it describes no experiment"));
  }

  private <T> List<T> select(String table, String which, Database.RowReader<T> reader) {
    return database.list(
        "SELECT * FROM " + table + " WHERE " + which + " ORDER BY position", reader);
  }

  private static AgentEntry agent(ResultSet row) throws SQLException {
    return new AgentEntry(
        row.getString("name"),
        row.getString("definition"),
        row.getString("planners"),
        row.getString("command"),
        row.getString("checksums"),
        row.getBoolean("repeatable"));
  }

  private static MapEntry map(ResultSet row) throws SQLException {
    return new MapEntry(row.getString("name"), row.getString("kind"), row.getString("definition"));
  }
}
