package dev.replan.lab.store;

import static dev.replan.lab.batch.Study.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import dev.replan.lab.batch.Borrowed;
import dev.replan.lab.batch.Study;
import dev.replan.worlds.Measure;
import dev.replan.worlds.episode.EpisodeResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
  private static final int PAGE = 4096;

  @TempDir Path folder;

  @Test
  void everyEpisodeReplaysAsStoredWithoutItsPlanner() throws Exception {
    SMALL
        .with("goap]", "goap, {name: timed, planner: goap, deliberation: {scale: 1000}}, heavy]")
        .with("name: study", "planners: {heavy: {planner: goap-optimal, options: {weight: 3}}}")
        .withPlanner(new Borrowed("aa", ""))
        .run(folder);

    try (RunStore store = RunStore.open(folder)) {
      for (long number = 1; number <= store.numbering().size(); number++) {
        Replayable episode = Replayable.restore(store, number, SMALL.catalog());
        EpisodeResult again = episode.trace(event -> {});
        assertThat(again).isEqualTo(episode.stored().unpack());
        assertThat(again.recording().calls())
            .isEqualTo(episode.stored().unpack().recording().calls());
      }
      assertThat(store.episode(1).unpack().recording().calls()).isNotEmpty();
      assertThatThrownBy(() -> store.episode(97)).hasMessageContaining("numbered 1 to 96");
    }
  }

  @Test
  void opensAStoreOfFormat1() throws Exception {
    Files.copy(fixture("runs.sqlite"), folder.resolve(RunStore.FILE_NAME));

    assertThat(Study.csv(folder).replaceAll("(?m),(rules|r\\p{XDigit}+)$", ""))
        .isEqualTo(new String(fixture("episodes.csv").readAllBytes(), StandardCharsets.UTF_8));
    try (RunStore store = RunStore.open(folder)) {
      store.verify();
      assertThat(Provenance.of(store))
          .contains(Map.entry("Replan", "0.1.0"), Map.entry("Jobs", "1"));
      // The last agent's thinking was measured, so its replay rests on the recorded calls.
      Replayable last = Replayable.restore(store, store.numbering().size(), SMALL.catalog());
      assertThat(last.stored().unpack().recording().calls()).isNotEmpty();
      assertThat(last.trace(event -> {}).elapsed()).isEqualTo(last.stored().result().elapsed());
    }
  }

  @Test
  void opensAStoreOfFormat2() throws Exception {
    Files.copy(
        StoreTest.class.getResourceAsStream("format-2/runs.sqlite"),
        folder.resolve(RunStore.FILE_NAME));

    assertThat(Study.csv(folder))
        .isEqualTo(TextFiles.resource(StoreTest.class, "format-2/episodes.csv"));
    try (RunStore store = RunStore.open(folder)) {
      store.verify();
      assertThat(store.manifest().measures()).extracting(Measure::unit).containsExactly("buoys");
      assertThat(store.episode(store.numbering().size()).unpack().recording().decisions())
          .anyMatch(decision -> decision.text().equals("trying sail"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PRAGMA user_version = 3 | a newer Replan wrote this store, in format 3
          PRAGMA application_id = 7 | Replan did not write it
          DROP TABLE maps | damaged
          DELETE FROM experiment | damaged
          DELETE FROM conditions WHERE id = 2 | damaged
          DELETE FROM agents | damaged
          UPDATE episodes SET elapsed = elapsed + 1 WHERE rowid = 9 | does not match its checksum
          """)
  void anAlteredStoreIsRefusedAndLeftAlone(String statement, String message) throws Exception {
    SMALL.run(folder);
    Study.sql(folder, statement);
    assertRefused(message);
  }

  @Test
  void aBrokenFileIsRefusedAndLeftAlone() throws Exception {
    SMALL.run(folder);
    Path file = folder.resolve(RunStore.FILE_NAME);
    byte[] whole = Files.readAllBytes(file);
    for (int length : new int[] {0, 50, PAGE, whole.length / 2, whole.length - PAGE}) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertRefused("damaged");
    }
    for (int page = 0; page < whole.length / PAGE; page++) {
      byte[] broken = whole.clone();
      Arrays.fill(broken, page * PAGE, (page + 1) * PAGE, (byte) 0x5a);
      Files.write(file, broken);
      assertRefused("damaged");
    }
  }

  @Test
  void aFullDiskUndoesOnlyTheLastTransaction() throws Exception {
    Path file = folder.resolve("test.sqlite");
    Database.Format format = new Database.Format(1, 1, "CREATE TABLE t (x);");
    Database.create(file, format, empty -> empty.update("INSERT INTO t VALUES (1)"));

    try (Database database = Database.open(file, format)) {
      database.list("PRAGMA max_page_count = 4", row -> 0);
      Runnable tooMuch =
          () -> {
            database.update("INSERT INTO t VALUES (2)");
            database.update("INSERT INTO t VALUES (?)", (Object) new byte[10 * PAGE]);
          };
      assertThatThrownBy(() -> database.transaction(tooMuch))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContaining("is full");
      assertThat(database.list("SELECT x FROM t", row -> row.getInt(1))).containsExactly(1);
    }
  }

  private void assertRefused(String message) throws IOException {
    Path file = folder.resolve(RunStore.FILE_NAME);
    byte[] store = Files.readAllBytes(file);
    String rows = Files.readString(folder.resolve(RunStore.CSV_NAME));

    assertThatThrownBy(() -> SMALL.run(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
    assertThat(Files.readAllBytes(file)).isEqualTo(store);
    assertThat(folder.resolve(RunStore.CSV_NAME)).hasContent(rows);
  }

  private static InputStream fixture(String name) {
    return StoreTest.class.getResourceAsStream("format-1/" + name);
  }
}
