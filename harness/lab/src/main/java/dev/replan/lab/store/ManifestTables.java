package dev.replan.lab.store;

import dev.replan.config.YamlText;
import dev.replan.lab.experiment.Levels;
import dev.replan.lab.store.Manifest.AgentEntry;
import dev.replan.lab.store.Manifest.ClassEntry;
import dev.replan.lab.store.Manifest.MapEntry;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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
    return read("position IS NOT NULL");
  }

  /** Reads every part that the store describes, listed or not. */
  Manifest described() {
    return read("TRUE");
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
        "definition, planners, command, checksums, repeatable, swept",
        manifest.agents().stream().map(ManifestTables::values));
    place(
        "classes",
        "name",
        "timeout, auto, swept",
        manifest.classes().stream()
            .map(c -> List.of(c.name(), c.timeout(), c.auto(), YamlText.line(c.swept()))));
    place(
        "maps",
        "class, name",
        "kind, definition",
        manifest.classes().stream()
            .flatMap(
                c ->
                    c.maps().stream()
                        .map(m -> List.of(c.name(), m.name(), m.kind(), m.definition()))));
    writeFactors(manifest.factors());
    place(
        "measures",
        "name",
        "unit, help",
        manifest.measures().stream().map(m -> List.of(m.name(), m.unit(), m.help())));
    writeConditions(manifest.conditions());
  }

  void writeFactors(List<Factor> factors) {
    place(
        "factors",
        "name",
        "unit, least, most, calm, required, help",
        factors.stream()
            .map(
                f ->
                    List.of(
                        f.name(), f.unit(), f.min(), f.max(), f.calm(), f.required(), f.help())));
  }

  /** Reads every condition, listed or not, by its id. */
  Map<Integer, Interference> conditions() {
    return conditions("TRUE");
  }

  private Map<Integer, Interference> conditions(String which) {
    Map<Integer, Map<String, Double>> levels = new LinkedHashMap<>();
    database.forEach(
        "SELECT id, factor, level FROM conditions LEFT JOIN levels ON condition = id WHERE "
            + which
            + " ORDER BY position",
        row -> {
          Map<String, Double> own =
              levels.computeIfAbsent(row.getInt(1), any -> new TreeMap<>(Levels.ORDER));
          if (row.getString(2) != null) {
            own.put(row.getString(2), row.getDouble(3));
          }
        });
    Map<Integer, Interference> conditions = new LinkedHashMap<>();
    levels.forEach((id, own) -> conditions.put(id, new Interference(own)));
    return conditions;
  }

  private void writeConditions(List<Interference> listed) {
    Map<Interference, Integer> ids = new HashMap<>();
    conditions().forEach((id, condition) -> ids.put(condition, id));
    int lastId = ids.values().stream().max(Integer::compare).orElse(0);
    List<List<?>> levels = new ArrayList<>();
    for (Interference condition : listed) {
      if (!ids.containsKey(condition)) {
        int id = ++lastId;
        ids.put(condition, id);
        condition.levels().forEach((factor, level) -> levels.add(List.of(id, factor, level)));
      }
    }
    place(
        "conditions",
        "id",
        "",
        listed.stream().map(condition -> List.of(Objects.requireNonNull(ids.get(condition)))));
    database.updateAll("INSERT INTO levels VALUES (?, ?, ?)", levels);
  }

  private static List<?> values(AgentEntry agent) {
    return List.of(
        agent.name(),
        agent.definition(),
        agent.planners(),
        agent.command(),
        agent.checksums(),
        agent.repeatable(),
        YamlText.line(agent.swept()));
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

  private Manifest read(String which) {
    List<AgentEntry> agents = select("agents", which, ManifestTables::agent);
    Map<String, List<MapEntry>> maps = new HashMap<>();
    database.forEach(
        "SELECT * FROM maps WHERE " + which + " ORDER BY position",
        row ->
            maps.computeIfAbsent(row.getString("class"), any -> new ArrayList<>()).add(map(row)));
    List<ClassEntry> classes =
        select(
            "classes",
            which,
            row ->
                new ClassEntry(
                    row.getString("name"),
                    row.getDouble("timeout"),
                    row.getBoolean("auto"),
                    maps.getOrDefault(row.getString("name"), List.of()),
                    swept(row)));
    List<Interference> conditions = List.copyOf(conditions(which).values());
    List<Factor> factors = select("factors", which, ManifestTables::factor);
    List<Measure> measures =
        select(
            "measures",
            which,
            row ->
                new Measure(row.getString("name"), row.getString("unit"), row.getString("help")));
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
                    conditions,
                    factors,
                    measures))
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
        row.getBoolean("repeatable"),
        swept(row));
  }

  private static Map<String, String> swept(ResultSet row) throws SQLException {
    Map<String, String> values = new TreeMap<>();
    StoredYaml.parse(row.getString("swept"))
        .entries()
        .forEach((key, value) -> values.put(key, value.text()));
    return values;
  }

  private static Factor factor(ResultSet row) throws SQLException {
    return new Factor(
        row.getString("name"),
        row.getString("unit"),
        row.getDouble("least"),
        row.getDouble("most"),
        row.getDouble("calm"),
        row.getBoolean("required"),
        row.getString("help"));
  }

  private static MapEntry map(ResultSet row) throws SQLException {
    return new MapEntry(row.getString("name"), row.getString("kind"), row.getString("definition"));
  }
}
