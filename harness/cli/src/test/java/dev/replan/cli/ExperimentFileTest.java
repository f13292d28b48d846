package dev.replan.cli;

import static dev.replan.cli.Invocation.ROOT;
import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentFileTest {
  private static final String CLEAN =
      """
      format: 1
      seed: 1
      repeats: 2
      worlds:
        - {class: tiny, maze: [maps/*.yaml], timeout: 40}
        - {class: wide, generate: {size: 6x4, count: 2}, timeout: auto}
      interference:
        delay: [0.5, 1.5]
        impact: [0.1]
        friendliness: [0, 0.3]
      agents:
        - greedy
        - random
        - {name: slow, planner: goap, deliberation: {model: modelled, fixed: 0.5}}
        - goap
      """;

  @TempDir Path folder;
  private int runs;

  @BeforeEach
  void copyMap() throws IOException {
    Files.copy(
        ROOT.resolve("maps/figure-1.yaml"),
        Files.createDirectory(folder.resolve("maps")).resolve("a.yaml"));
  }

  @Test
  void rowsAreTheSameBytesOnAnyNumberOfJobs() throws IOException {
    String rows = rows(CLEAN, 1);

    assertThat(rows)
        .startsWith(
            "episode,agent,class,map,delay,impact,friendliness,seed,outcome,success,time,deliberation,planner_calls,actions,")
        .hasLineCount(1 + 4 * 3 * 4 * 2)
        .contains(",success,true,", ",timeout,false,,")
        .isEqualTo(rows(CLEAN, 2))
        .isEqualTo(rows(CLEAN, 7))
        .isNotEqualTo(rows(CLEAN.replace("seed: 1", "seed: 2"), 1));
  }

  @Test
  void spellingsAndLocaleChangeNothing() throws IOException {
    String sloppy =
        "\uFEFF"
            + CLEAN
                .replace("[0.5, 1.5]", "[0.5s,1500ms]")
                .replace("[0.1]", "0.10")
                .replace("[maps/*.yaml]", "maps")
                .replace("6x4", "6X4")
                .replace("fixed: 0.5", "fixed: 500 ms")
                .replace("\n", "\r\n");
    Files.writeString(folder.resolve("maps/.a.yaml"), "an editor's hidden file");
    String clean = rows(CLEAN, 1);
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      assertThat(rows(sloppy, 1)).isEqualTo(clean);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void anEpisodeDoesNotDependOnWhatElseTheFileLists() throws IOException {
    String smaller =
        CLEAN
            .replace("  - greedy\n", "")
            .replace("[0.5, 1.5]", "1.5")
            .replace("repeats: 2", "repeats: 1");

    assertThat(withoutNumbers(rows(CLEAN, 1))).containsAll(withoutNumbers(rows(smaller, 1)));
  }

  @Test
  void agentsShareSeedsUnlessToldNotTo() throws IOException {
    String apart = CLEAN.replace("  impact:", "  shared: false\n  impact:");

    assertThat(distinctSeeds(rows(CLEAN, 1))).isEqualTo(3 * 4 * 2);
    assertThat(distinctSeeds(rows(apart, 1))).isEqualTo(4 * 3 * 4 * 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          repeats: 2    | repaets: 2         | 3  | unknown key 'repaets'; did you mean 'repeats'?
          repeats: 2    | repeats: 2.5       | 3  | expected a whole number
          repeats: 2    | repeats: 99999999  | 3  | the limit is 100000000
          format: 1     | format: 2          | 1  | needs a newer Replan
          maps/*.yaml   | mops/*.yaml        | 5  | no file matches 'mops/*.yaml'
          timeout: 40   | timeout: 40,5s     | 5  | '40,5s' is ambiguous
          timeout: 40   | timeout: -1        | 5  | cannot be negative
          class: wide   | class: tiny        | 6  | two entries have the class 'tiny'
          generate:     | genrate:           | 6  | did you mean 'generate'?
          count: 2      | count: 9999999     | 6  | count: must be between 1 and
          [0.5, 1.5]    | [0, 1.5]           | 8  | must be at least 1ms
          [0.5, 1.5]    | [1.5, 1500ms]      | 8  | 1500ms is listed twice
          [0.5, 1.5]    | [soon]             | 8  | expected a duration
          [0.1]         | []                 | 9  | the list is empty
          [0.1]         | .nan               | 9  | expected a number
          [0, 0.3]      | [0, 0,15]          | 10 | '0,15' is ambiguous
          [0, 0.3]      | [0,15]             | 10 | '0,15' is ambiguous
          [0, 0.3]      | 0,15               | 10 | '0,15' is ambiguous
          [0, 0.3]      | [0, 30]            | 10 | must be between 0 and 1
          - greedy      | - gready           | 12 | unknown agent 'gready'; did you mean 'greedy'?
          - greedy      | - {agent: greedy, h3: true} | 12 | unknown key 'h3'
          - random      | - greedy           | 13 | two agents are named 'greedy'
          planner: goap | planner: gaop      | 14 | unknown planner 'gaop'; did you mean 'goap'?
          modelled      | modeled            | 14 | did you mean 'modelled'?
          modelled      | free               | 14 | unknown key 'fixed'
          """)
  void faultGivesOneMessageAndRunsNothing(String right, String wrong, int line, String cause)
      throws IOException {
    Path file = Files.writeString(folder.resolve("study.yaml"), CLEAN.replace(right, wrong));

    Invocation run = replan("run", file, "--out", folder.resolve("out"));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err())
        .startsWith("replan: " + file + ":" + line + ": ")
        .contains(cause)
        .hasLineCount(1);
    assertThat(run.out()).isEmpty();
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private String rows(String experiment, int jobs) throws IOException {
    Path file = Files.writeString(folder.resolve("study.yaml"), experiment);
    Path out = folder.resolve("out" + runs++);
    Invocation run = replan("run", file, "--out", out, "--jobs", jobs);
    assertThat(run.exit()).as(run.err()).isZero();
    return Files.readString(out.resolve("episodes.csv"));
  }

  private static List<String> withoutNumbers(String rows) {
    return rows.lines().map(line -> line.substring(line.indexOf(','))).toList();
  }

  private static long distinctSeeds(String rows) {
    return rows.lines().skip(1).map(line -> line.split(",")[7]).distinct().count();
  }
}
