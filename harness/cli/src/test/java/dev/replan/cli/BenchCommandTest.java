package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.Checksums;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
  private static final String DOMAIN =
      """
      (define (domain roads) (:requirements :strips) (:predicates (at ?p) (road ?a ?b))
        (:action go :parameters (?a ?b) :precondition (and (at ?a) (road ?a ?b))
          :effect (and (not (at ?a)) (at ?b))))
      """;
  private static final String PROBLEM =
      """
      (define (problem p) (:domain roads) (:objects a b c d)
        (:init (at a) (road a b) (road b c) (road a c)) (:goal (at %s)))
      """;
  private static final String PLANNERS =
      """
      planners:
        detour: {command: [sh, p.sh, '{domain}', 'echo >>"{here}/calls"; echo "(go a b)"; echo "(go b c)"']}
        denies: {command: [sh, p.sh, '{domain}', 'false'], outcomes: {exit: 1, means: unsolvable}}
        crashes: {command: [sh, p.sh, '{domain}', 'false']}
        sleeps: {command: [sh, p.sh, '{domain}', sleep 600], time-limit: 50ms}
        spins: {command: [sh, p.sh, '{domain}', '(while :; do :; done) & wait']}
        naps: {command: [sh, p.sh, '{domain}', 'sleep 0.4; echo "(go a c)"']}
        broken: {command: [sh, -c, 'echo found a plan']}
        leaks: {command: [sh, p.sh, '{domain}', 'echo $WORD in $0 >&2; false'], environment: {WORD: swordfish}}
      """;

  @TempDir Path folder;
  private Path tasks;

  @BeforeEach
  void writeTasks() throws IOException {
    tasks = Files.createDirectory(folder.resolve("roads"));
    Files.writeString(tasks.resolve("domain.pddl"), DOMAIN);
    Files.writeString(tasks.resolve("near.pddl"), PROBLEM.formatted("c"));
    Files.writeString(folder.resolve("planners.yaml"), PLANNERS);
    FakePrograms.writeTo(folder);
  }

  @Test
  void tellsEveryOutcomeApart() throws IOException {
    Files.writeString(tasks.resolve("nowhere.pddl"), PROBLEM.formatted("d"));
    Files.writeString(tasks.resolve("torn.pddl"), PROBLEM.substring(0, 60));
    Invocation bench = bench("goap-optimal,detour,denies,crashes,sleeps");
    assertThat(bench.exit()).isEqualTo(1);
    assertThat(column(2))
        .startsWith("solved", "solved", "false-proof", "failed", "out-of-time")
        .containsSequence("unsolvable", "invalid-plan", "unsolvable", "failed", "out-of-time")
        .endsWith("unreadable");
    assertThat(bench.err())
        .containsOnlyOnce("torn.pddl:")
        .contains("is false: Replan's own search found one");
    assertThat(folder.resolve("out/failed-calls/detour")).isNotEmptyDirectory();
    assertThat(folder.resolve("out/report.html")).content().contains("roads/nowhere");
  }

  @Test
  void measuresPlansAgainstTheBestFoundOrKnown() throws IOException {
    assertThat(bench("detour").exit()).isZero();
    assertThat(excess()).containsExactly("detour,1,1,2,2,0.0,0.0");
    Path known =
        Files.writeString(folder.resolve("k.csv"), "Costs\r\nOptimal cost;Task\r\n1,0;near\r\n");
    bench("detour", "--optimal=" + known);
    assertThat(excess()).containsExactly("detour,1,0,2,1,100.0,100.0");
    Invocation both = bench("detour,goap-optimal");
    assertThat(both.exit()).as(both.err()).isZero();
    assertThat(excess())
        .containsExactly("detour,1,0,2,1,100.0,100.0", "goap-optimal,1,1,1,1,0.0,0.0");
    assertThat(column(9)).containsExactly("0.5000", "1.0000");
  }

  @Test
  void resumesAndRefusesToMixResults() throws IOException {
    bench("detour");
    Files.writeString(tasks.resolve("second.pddl"), PROBLEM.formatted("c"));
    bench("detour");
    String csv = Files.readString(folder.resolve("out/bench.csv"));
    assertThat(bench("detour").err()).contains("nothing to run");
    assertThat(folder.resolve("calls")).hasSize(2);

    assertRefused(bench("detour", "--time-limit=59s"), "made with --time-limit 60s");
    Files.writeString(folder.resolve("planners.yaml"), PLANNERS.replace("echo >>", "echo 1 >>"));
    assertRefused(bench("detour"), "planner 'detour' has changed");
    assertThat(bench("detour", "--accept-changed-planners").exit()).isZero();
    assertThat(folder.resolve("out/report.html")).content().contains("not all attempts were made");
    Files.writeString(tasks.resolve("second.pddl"), PROBLEM.formatted("b"));
    assertRefused(bench("detour"), "task 'roads/second' has changed");
    assertThat(folder.resolve("out/bench.csv")).hasContent(csv);
  }

  @Test
  void aCpuLimitCountsEveryProcessAndNoWaiting() throws IOException {
    bench("spins,naps", "--cpu-limit=200ms", "--time-limit=60s");
    assertThat(column(2)).containsExactly("out-of-time", "solved");
    assertThat(column(11).get(0)).isEqualTo("0.2000");
    assertRefused(bench("naps"), "made with --cpu-limit 0.2s");
  }

  @Test
  void aProgramThatNeverPlansStopsItBeforeItStarts() {
    assertRefused(bench("goap,broken"), "planner 'broken' did not solve a tiny task");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void refusesTheFolderOfARun() throws IOException {
    Files.createFile(Files.createDirectory(folder.resolve("out")).resolve("runs.sqlite"));
    assertRefused(bench("goap"), "holds an experiment");
  }

  @Test
  void keepsNoValueOfAVariableAndNoAbsolutePath() throws IOException {
    Files.writeString(tasks.resolve("torn.pddl"), PROBLEM.substring(0, 60));
    assertThat(bench("leaks").err()).contains("$WORD in .../p.sh");
    for (String file : List.of("bench.sqlite", "bench.csv", "report.html")) {
      assertThat(folder.resolve("out").resolve(file))
          .content(StandardCharsets.ISO_8859_1)
          .doesNotContain("swordfish", folder.toString(), ">Host<");
    }
  }

  @Test
  void opensTheFirstReleasesStoreButAddsNothingToItUnasked() throws IOException, SQLException {
    bench("leaks");
    String entry =
        "{command: [sh, p.sh, \"{domain}\", \"echo $WORD in $0 >&2; false\"], environment: {WORD: swordfish}}";
    Path store = folder.resolve("out/bench.sqlite");
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + store);
        Statement sql = connection.createStatement()) {
      sql.execute("DELETE FROM settings WHERE name = 'build of Replan'");
      sql.execute("DELETE FROM settings WHERE name = '--cpu-limit'");
      sql.execute("ALTER TABLE attempts DROP COLUMN cpu_seconds");
      sql.execute("ALTER TABLE attempts DROP COLUMN maximised");
      sql.execute("PRAGMA user_version = 1");
      sql.execute("INSERT INTO provenance VALUES ('Host', 'my-laptop')");
      sql.execute("UPDATE attempts SET reason = 'swordfish in /opt/p.sh on my-laptop'");
      sql.execute(
          "UPDATE settings SET value = '%s{p.sh=%s}' WHERE name LIKE 'planner%%'"
              .formatted(entry, Checksums.of(FakePrograms.SCRIPT)));
    }
    assertThat(bench("leaks").err()).contains("nothing to run");
    assertThat(store).content(StandardCharsets.ISO_8859_1).doesNotContain("swordfish", "my-laptop");
    assertThat(rows("bench.csv").get(0)).endsWith(",$WORD in .../p.sh on HOST,");
    assertRefused(bench("leaks,goap"), "the build of Replan has changed");
  }

  @Test
  void errorsAreRepeatedOnRequest() throws IOException {
    assertThat(bench("crashes").exit()).isEqualTo(1);
    Files.writeString(folder.resolve("planners.yaml"), "planners: {crashes: {planner: goap}}");
    assertThat(bench("crashes", "--retry-errors").exit()).isZero();
    assertThat(column(2)).containsExactly("solved");
  }

  @Test
  void badInputStopsItBeforeItMakesAFolder() throws IOException {
    assertRefused(bench("gaop"), "did you mean 'goap'");
    Path known = Files.writeString(folder.resolve("k.csv"), "task,optimal_cost\nnear,cheap\n");
    assertRefused(bench("goap", "--optimal=" + known), "k.csv:2: optimal_cost");
    Files.writeString(known, "task;optimal_cost\nnear;1.800\n");
    assertRefused(bench("goap", "--optimal=" + known), "'1.800' is ambiguous");
    Files.delete(tasks.resolve("domain.pddl"));
    assertRefused(bench("goap"), "near.pddl: no domain file");
    Files.delete(tasks.resolve("near.pddl"));
    assertRefused(bench("goap"), "no PDDL problem");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private Invocation bench(String planners, String... more) {
    Stream<String> words =
        Stream.of(
            "bench",
            tasks.toString(),
            "--planners=" + planners,
            "--config=" + folder.resolve("planners.yaml"),
            "--out=" + folder.resolve("out"));
    return replan(Stream.concat(words, Stream.of(more)).toArray());
  }

  private static void assertRefused(Invocation bench, String cause) {
    assertThat(bench.exit()).as(bench.err()).isEqualTo(2);
    assertThat(bench.err()).contains(cause).hasLineCount(1);
  }

  private List<String> column(int index) throws IOException {
    return rows("bench.csv").stream().map(row -> row.split(",", -1)[index]).toList();
  }

  private List<String> excess() throws IOException {
    return rows("tables/excess.csv");
  }

  private List<String> rows(String file) throws IOException {
    return Files.readAllLines(folder.resolve("out").resolve(file)).stream().skip(1).toList();
  }
}
