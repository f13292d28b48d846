package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakEvenCommandTest {
  @TempDir Path folder;

  /** Figure 1 takes goap 11.3 s, so with 13.5 s it can afford 2.2 s for its one call. */
  @Test
  void findsTheLatencyThatTheTimeoutLeavesRoomFor() throws IOException {
    Path out = folder.resolve("out");
    Object[] command = {
      "break-even", still("13.5s"), "--versus", "inactive", "--latencies", "2.1,2.3s", "--out", out
    };

    Invocation first = replan(command);
    Invocation again = replan(command);

    assertThat(first.exit()).as(first.err()).isZero();
    assertThat(first.out()).containsPattern("still +2 +1.00 +2300\n");
    assertThat(again.out()).isEqualTo(first.out());
    assertThat(again.err()).contains("nothing to run");
    assertThat(out.resolve("tables/break-even.csv")).content().contains("still,1,0,0,2,1.00,2300");

    replan("report", out.resolve("episodes.csv"), "--out", folder.resolve("again"));
    assertThat(folder.resolve("again/report.html"))
        .content()
        .containsPattern(
            "The answer</h2><div class=\"view\"><p>The break-even latency of [^<]*"
                + "on this map alone, planning pays if a call takes under 2.3 s");
  }

  @Test
  void saysNeverAndDoesNotSayAlwaysOfLatenciesThatItHasNotTried() throws IOException {
    Path file = still("60s");

    assertThat(breakEven(file, "--versus", "goap", "--agent", "goap", "--latencies", "1").out())
        .contains("never");
    assertThat(breakEven(file, "--versus", "inactive", "--latencies", "1").out())
        .contains("over 1000");
  }

  @Test
  void saysAlwaysWhenTheRuleAloneBeatsTheRival() throws IOException {
    Path file = folder.resolve("open.yaml");
    Files.writeString(
        file,
        """
        repeats: 2
        worlds: [{class: open, generate: {size: 2x2}, timeout: 20s}]
        interference: {delay: 1, impact: 1, friendliness: 1}
        agents: [{name: statue, agent: inactive, h1: false}, goap]
        """);

    assertThat(breakEven(file, "--versus", "statue").out()).contains("always");
  }

  @Test
  void autoTimeoutIsNotStretchedByTheSlowedAgents() throws IOException {
    Path out = folder.resolve("out");

    replan("break-even", still("auto"), "--latencies", "1000", "--out", out);

    assertThat(Files.readAllLines(out.resolve("episodes.csv")))
        .filteredOn(line -> line.contains("goap@1000s"))
        .hasSize(2)
        .allMatch(line -> line.contains(",timeout,false,") && line.contains(",56.50"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          deliberation.fixed: [0, 2s]                       | goap
          deliberation.per-action: [1ms, 2ms]               | goap
          deliberation.fixed: [2s, 0], limit.time: [1s, 2s] | goap@time=1s
          """)
  void theLatencyReplacesASweptPriceInTheName(String sweep, String stem) throws IOException {
    Path out = folder.resolve("out");

    Invocation result = replan("break-even", swept(sweep), "--latencies", "1", "--out", out);

    assertThat(result.exit()).as(result.err()).isZero();
    assertThat(Files.readAllLines(out.resolve("episodes.csv")).stream().skip(1))
        .map(line -> line.split(",")[1])
        .containsOnly("greedy", stem + "@0ms", stem + "@1s");
  }

  @Test
  void aRivalThatWouldPassForALatencyIsRefused() throws IOException {
    Invocation result =
        breakEven(swept("deliberation.fixed: [0, 2s]"), "--versus", "goap@2s", "--latencies", "1");

    assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(result.err()).contains("'goap@2s' would pass for 'goap'");
  }

  private Path swept(String sweep) throws IOException {
    Path file = still("60s");
    return Files.writeString(
        file, Files.readString(file).replace("goap]", "{name: goap, sweep: {" + sweep + "}}]"));
  }

  @ParameterizedTest
  @CsvSource({
    "--versus, gredy, did you mean 'greedy'",
    "--agent, greedy, pays for planner calls",
    "--agent, clairvoyant, pays for planner calls",
    "--latencies, 0, above 0",
    "--latencies, soon, expected a duration"
  })
  void wrongOptionIsOneClearError(String option, String value, String message) throws IOException {
    Invocation result = breakEven(still("60s"), option, value);

    assertThat(result.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(result.err()).contains(message).doesNotContain("Exception");
  }

  private Invocation breakEven(Path file, String... options) throws IOException {
    Object[] words = new Object[options.length + 4];
    Object[] head = {"break-even", file, "--out", Files.createTempDirectory(folder, "run")};
    System.arraycopy(head, 0, words, 0, head.length);
    System.arraycopy(options, 0, words, head.length, options.length);
    return replan(words);
  }

  private Path still(String timeout) throws IOException {
    Files.write(
        folder.resolve("map.yaml"),
        Files.readAllBytes(Invocation.ROOT.resolve("maps/figure-1.yaml")));
    return Files.writeString(
        folder.resolve("still.yaml"),
        """
        repeats: 2
        worlds: [{class: still, maze: map.yaml, timeout: %s}]
        interference: {delay: 1, impact: 0, friendliness: 0}
        agents: [greedy, goap]
        """
            .formatted(timeout));
  }
}
