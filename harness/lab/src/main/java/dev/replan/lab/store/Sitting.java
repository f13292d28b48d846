package dev.replan.lab.store;

import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One command that ran episodes.
 *
 * @param id random, so that the sittings of many stores can be merged
 * @param updated when it last recorded an episode
 * @param episodes how many it recorded
 * @param facts the machine and the software, by label, in the order to show them
 */
public record Sitting(
    long id, Instant started, Instant updated, long episodes, Map<String, String> facts) {
  private static final int ID_BITS = 47;

  public static Sitting start(Map<String, String> facts) {
    Instant now = Instant.now();
    return new Sitting(new SecureRandom().nextLong(1L << ID_BITS), now, now, 0, facts);
  }

  /** Returns this sitting just after it has recorded some more episodes. */
  public Sitting plus(long more) {
    return new Sitting(id, started, Instant.now(), episodes + more, facts);
  }

  /** Returns the rate so far, or 0 if there is none yet. */
  public double episodesPerSecond() {
    long millis = Duration.between(started, updated).toMillis();
    return millis > 0 ? 1000.0 * episodes / millis : 0;
  }

  static List<Sitting> readAll(Database database) {
    Map<Long, Map<String, String>> facts = new HashMap<>();
    database.forEach(
        "SELECT sitting, label, value FROM provenance ORDER BY rowid",
        row ->
            facts
                .computeIfAbsent(row.getLong(1), any -> new LinkedHashMap<>())
                .put(row.getString(2), row.getString(3)));
    return database.list(
        "SELECT id, started, updated, episodes FROM sittings ORDER BY started, id",
        row ->
            new Sitting(
                row.getLong(1),
                Instant.ofEpochMilli(row.getLong(2)),
                Instant.ofEpochMilli(row.getLong(3)),
                row.getLong(4),
                facts.getOrDefault(row.getLong(1), Map.of())));
  }

  /** Adds this sitting, or brings it up to date. The caller holds a transaction. */
  void write(Database database) {
    database.update(
        """
        INSERT INTO sittings VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET updated = max(updated, excluded.updated), episodes = max(episodes, excluded.episodes)
        """,
        id,
        started.toEpochMilli(),
        updated.toEpochMilli(),
        episodes);
    database.updateAll(
        "INSERT OR IGNORE INTO provenance VALUES (?, ?, ?)",
        facts.entrySet().stream().map(f -> List.of(id, f.getKey(), f.getValue())).toList());
  }
}
