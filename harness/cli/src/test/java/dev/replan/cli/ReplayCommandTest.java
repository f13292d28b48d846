package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayCommandTest {
  private static final String STUDY =
      """
      format: 1
      name: study
      repeats: 2
      worlds:
        - {class: tiny, generate: {size: 4x3, count: 1}, timeout: 25s}
      interference: {delay: [0.5], impact: [0.2], friendliness: [0.05, 0.3]}
      agents:
        - random
        - {name: </script>, planner: goap, deliberation: {model: modelled, fixed: 700ms}}
        - {name: timed, planner: goap, deliberation: {model: measured, scale: 1000}}
      """;

  @TempDir static Path shared;
  private static Path run;

  @BeforeAll
  static void runTheStudy() throws IOException {
    run = shared.resolve("run");
    Invocation ran =
        replan("run", Files.writeString(shared.resolve("s.yaml"), STUDY), "--out", run);
    assertThat(ran.exit()).as(ran.err()).isZero();
  }

  @Test
  void everyReplayEndsAsItsRowDoesAlsoWithMeasuredThinking() throws IOException {
    List<String> lines = Files.readAllLines(run.resolve("episodes.csv"));
    List<String> columns = List.of(lines.get(0).split(","));
    assertThat(lines).hasSize(13);
    for (String line : lines.subList(1, lines.size())) {
      String[] row = line.split(",");
      Invocation replay = replan("replay", run, row[0], "--text");
      String ending =
          row[columns.indexOf("outcome")] + " at " + row[columns.indexOf("elapsed")] + " s,";

      assertThat(replay.exit()).as(replay.err()).isZero();
      assertThat(replay.out()).contains("Episode " + row[0] + ", " + row[1] + ": " + ending);
      assertThat(count(replay, "  begins ")).isEqualTo(row[columns.indexOf("actions")]);
      assertThat(count(replay, "  starts thinking"))
          .isEqualTo(row[columns.indexOf("planner_calls")]);
      assertThat(count(replay, "  drops the plan: "))
          .isEqualTo(row[columns.indexOf("dropped_plans")]);
    }
  }

  @Test
  void versusShowsTheTwinEpisodeAndKeepsNamesAsText() {
    Invocation replay = replan("replay", run, 3, "--versus", "</script>");

    assertThat(replay.out()).contains("Episode 3, random: ", "Episode 7, </script>: ");
    assertThat(run.resolve("replays/episode-3-versus-7.html"))
        .content()
        .contains("random versus &lt;/script&gt;", "\"agent\":\"\\u003c/script\\u003e\"")
        .doesNotContain("Warning");
  }

  @Test
  void anotherRunsEpisodeIsFoundByWhatItIsAndNotByItsNumber(@TempDir Path folder)
      throws IOException {
    String study =
        STUDY
            .replace("[0.05, 0.3]", "[0.3]")
            .replace("timeout: 25s", "timeout: 5s")
            .replaceAll("(?s)  - \\{name.*", "  - greedy\n");
    Path later = folder.resolve("later");
    replan("run", Files.writeString(folder.resolve("s.yaml"), study), "--out", later);

    Invocation same = replan("replay", run, 4, "--versus-run", later);
    assertThat(same.out()).contains("Episode 4, random (run): ", "Episode 2, random (later): ");
    assertThat(same.err()).isEqualToIgnoringNewLines("warning: the time-outs differ");
    assertThat(run.resolve("replays/episode-4-versus-later-2.html"))
        .content()
        .doesNotContain(folder.toString());
    assertThat(replan("replay", run, 4, "--versus-run", later, "--versus", "greedy").out())
        .contains("Episode 4, greedy (later): ");

    Invocation missing = replan("replay", run, 1, "--versus-run", later);
    assertThat(missing.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(missing.err())
        .contains(later.toString(), "there is no episode with", "friendliness 0.05");
  }

  @Test
  void replacesItsOwnPagesAndNoOtherFile(@TempDir Path folder) throws IOException {
    Path page = Files.writeString(folder.resolve("page.html"), "<p>my thesis</p>");
    assertThat(replan("replay", run, 1, "--out", page).exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(page).hasContent("<p>my thesis</p>");

    Files.writeString(page, "<!DOCTYPE html>\n<title>Episode 9: a – Replan replay</title><style>");
    assertThat(replan("replay", run, 1, "--out", page).exit()).isZero();
    assertThat(replan("replay", run, 2, "--out", page).exit()).isZero();
    assertThat(page).content().contains("Episode 2: random");
  }

  @Test
  void aRowThatNoLongerComesOutIsAFailure(@TempDir Path copy) throws Exception {
    Path file = Files.copy(run.resolve(RunStore.FILE_NAME), copy.resolve(RunStore.FILE_NAME));
    try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file)) {
      database.createStatement().execute("DELETE FROM episodes");
    }
    try (RunStore source = RunStore.open(run);
        RunStore store = RunStore.openFor(copy, source.manifest(), Optional.empty())) {
      StoredEpisode own = source.episode(1);
      var forged =
          new StoredEpisode(
              own.key(),
              own.seed(),
              source.episode(5).result(),
              own.recording(),
              own.sitting(),
              own.code());
      store.record(List.of(forged), List.of());
    }
    Invocation replay = replan("replay", copy, 1);

    assertThat(replay.exit()).isEqualTo(ExitCode.FAILED);
    assertThat(replay.err()).contains("episode 1 is stored as", "; the code is the same, so");
    assertThat(copy.resolve("replays/episode-1.html")).content().contains("Warning: episode 1");
  }

  @ParameterizedTest
  @CsvSource({
    "13, timed, 13",
    "0, timed, 0",
    "1, timd, did you mean 'timed'",
    "1, random, needs another agent"
  })
  void refusesWhatTheRunDoesNotHave(int episode, String versus, String cause) {
    Invocation replay = replan("replay", run, episode, "--versus", versus);

    assertThat(replay.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(replay.err()).contains(cause).hasLineCount(1);
  }

  private static String count(Invocation replay, String words) {
    return Long.toString(replay.out().lines().filter(line -> line.contains(words)).count());
  }
}
