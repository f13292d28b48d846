package dev.replan.lab.store;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The ids by which episodes refer to the parts in one table. */
final class Ids<T> {
  private final Database database;
  private final String table;
  private final Supplier<Map<Integer, T>> reader;
  private final Map<T, Integer> ids = new HashMap<>();
  private final Map<Integer, T> parts = new HashMap<>();

  Ids(Database database, String table, Supplier<Map<Integer, T>> reader) {
    this.database = database;
    this.table = table;
    this.reader = reader;
  }

  /** Takes a table that has one row for each part. */
  static <T> Ids<T> of(Database database, String table, Database.RowReader<T> part) {
    return new Ids<>(
        database,
        table,
        () -> {
          Map<Integer, T> all = new HashMap<>();
          database.forEach(
              "SELECT * FROM " + table, row -> all.put(row.getInt("id"), part.read(row)));
          return all;
        });
  }

  int idOf(T part) {
    return lookUp(ids, part);
  }

  T partOf(int id) {
    return lookUp(parts, id);
  }

  /** Reads the table again on a miss, as the experiment can grow while a store is open. */
  private <K, V> V lookUp(Map<K, V> known, K key) {
    if (!known.containsKey(key)) {
      parts.putAll(reader.get());
      parts.forEach((id, part) -> ids.put(part, id));
    }
    V value = known.get(key);
    if (value == null) {
      throw database.damaged("an episode is not among its " + table);
    }
    return value;
  }
}
