package dev.replan.lab.store;

import static dev.replan.lab.batch.Study.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.TextFiles;
import dev.replan.lab.batch.Study;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.shard.RunStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture has two shards, an outside planner that prints its environment, and errors. */
class MigrationTest {
  private static final String SECRET = "open-sesame-1234";
  private static final List<String> STORES =
      List.of("runs.sqlite", "shards/1-of-2/runs.sqlite", "shards/2-of-2/runs.sqlite");

  @TempDir Path scratch;
  private Path folder;

  @BeforeEach
  void copyTheFixture() throws IOException {
    folder = scratch.resolve("old run?");
    for (String name : STORES) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.write(folder.resolve(name), fixture(name));
    }
  }

  @Test
  void readingAndMergingLeaveTheFolderAsItIs() throws Exception {
    Path joined = Files.createDirectory(scratch.resolve("joined"));
    assertThat(new Merge(false, false).into(joined, List.of(folder)).added()).isEqualTo(8);
    assertThat(RunStatus.describe(folder)).contains("8 of 8", "Errors: 2");

    assertThat(Study.csv(joined).replaceAll("(?m),(rules|r\\p{XDigit}+)$", ""))
        .isEqualTo(new String(fixture("episodes.csv"), StandardCharsets.UTF_8));
    assertThat(bytes(joined.resolve("runs.sqlite"))).doesNotContain(SECRET, "node17");
    for (String name : STORES) {
      assertThat(folder.resolve(name)).hasBinaryContent(fixture(name));
    }
  }

  @Test
  void whatIsShownHoldsNoSecretHostOrPath() {
    try (RunStore store = RunStore.open(folder)) {
      assertThat(Provenance.of(store).toString())
          .containsOnlyOnce("talk.sh {domain}")
          .doesNotContain(SECRET, "node17", "/tmp", "/usr", "Mixed");
      Replayable talker = Replayable.restore(store, 5, SMALL.catalog());
      assertThat(talker.trace(event -> {})).isEqualTo(talker.stored().unpack());
      assertThat(talker.stored().result().problem()).contains("licence $LICENCE has expired");
      assertThat(talker.otherCode()).hasValue("it was run by an earlier release of Replan");
    }
  }

  @Test
  void runningMigratesEveryStoreAndAddsNothingUnasked() throws Exception {
    Study study =
        new Study(
            new String(fixture("study.yaml"), StandardCharsets.UTF_8)
                .replaceAll("(?s), \\{name: talker.*", "]"),
            SMALL.catalog());
    assertThat(bytes(folder.resolve("runs.sqlite"))).contains(SECRET);

    assertThatThrownBy(() -> study.with("name: troubles", "repeats: 2").run(folder))
        .hasMessageContaining("an earlier release of Replan");
    assertThat(study.run(folder)).isZero();
    for (String name : STORES) {
      assertThat(bytes(folder.resolve(name))).doesNotContain(SECRET);
    }
    assertThat(Study.run(study.request(folder, false, false, true))).isEqualTo(4);
    assertThat(study.run(folder)).isZero();
    assertThat(Study.csv(folder)).isEqualTo(study.clean(scratch));
  }

  @Test
  void defaultsThatHaveChangedSinceAreBlamedOnTheReleaseAndCanBeRunAgain() throws Exception {
    Path old = Files.createDirectory(scratch.resolve("goap"));
    try (InputStream in = MigrationTest.class.getResourceAsStream("format-1/runs.sqlite")) {
      Files.copy(in, old.resolve("runs.sqlite"));
    }
    Study study =
        new Study(
            TextFiles.resource(MigrationTest.class, "format-1/experiment.yaml")
                .replaceAll(", \\{name: timed.*", "]"),
            SMALL.catalog());

    assertThatThrownBy(() -> study.run(old))
        .hasMessageContainingAll("an earlier release of Replan", "per-work", CodeVersion.OPTION)
        .hasMessageNotContaining("Undo");
    assertThat(Study.run(study.request(old, false, false, true))).isEqualTo(16);
    assertThat(Study.csv(old)).isEqualTo(study.clean(scratch));
  }

  private static String bytes(Path file) throws IOException {
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = MigrationTest.class.getResourceAsStream("format-1-troubled/" + name)) {
      return in.readAllBytes();
    }
  }
}
