package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  private static final String STUDY =
      """
      format: 1
      name: <i>study</i>
      repeats: 2
      worlds:
        - {class: a_b&c%, generate: {size: 4x3, count: 2}, timeout: 30s}
        - {class: wide, generate: {size: 5x4, count: 2}, timeout: 30s}
      interference: {delay: [0.5, 3], impact: [0.1, 0.2], friendliness: [0.15, 0.5]}
      agents:
        - greedy
        - {name: <b>x</b>, planner: goap}
        - {name: =1+1, planner: goap, deliberation: {model: modelled, fixed: 3s}}
      """;

  @TempDir static Path shared;
  private static Path run;
  @TempDir Path out;

  @BeforeAll
  static void runTheStudy() throws IOException {
    run = shared.resolve("my run");
    Invocation ran =
        replan("run", Files.writeString(shared.resolve("s.yaml"), STUDY), "--out", run);
    assertThat(ran.exit()).as(ran.err()).isZero();
  }

  @Test
  void namesStayTextInEveryFormat() throws Exception {
    assertThat(run.resolve("report.html"))
        .content()
        .contains("&lt;b&gt;x&lt;/b&gt;", "a_b&amp;c%", "&lt;i&gt;study")
        .doesNotContain("<b>x</b>", "<i>study");
    assertThat(run.resolve("tables/success.tex")).content().contains("a\\_b\\&c\\%");
    assertThat(run.resolve("tables/success.csv"))
        .content()
        .contains(",'=1+1,")
        .doesNotContain(",=");
    assertThat(run.resolve("statistics/success-rates.csv"))
        .content()
        .contains("\n'=1+1,32,", ",wide\n", "\ngreedy,64,");
    var parser = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
    for (String name :
        List.of("success", "solved-by-time", "heat-maps", "head-to-head", "outcomes")) {
      var svg = parser.parse(run.resolve("figures/" + name + ".svg").toFile());
      assertThat(svg.getDocumentElement().getTextContent()).contains("greedy");
      assertThat(svg.getElementsByTagName("b").getLength()).isZero();
    }
  }

  @Test
  void storeAndSpreadsheetGiveTheStatisticsThatTheRunWrote() throws IOException {
    String saved =
        Files.readString(run.resolve("episodes.csv")).replace(',', ';').replace('.', ',');
    Path sheet =
        Files.writeString(
            out.resolve("sheet.csv"), "My results\r\n\r\n" + saved.replace("true", "TRUE"));
    Invocation fromStore = replan("report", run, "--out", out.resolve("store"));
    Invocation fromSheet = replan("report", sheet, "--out", out.resolve("sheet"));

    assertThat(fromSheet.out()).startsWith("Over 192 episodes, ").isEqualTo(fromStore.out());
    try (Stream<Path> files = Files.list(run.resolve("statistics"))) {
      assertThat(files.map(run::relativize))
          .hasSizeGreaterThan(10)
          .allSatisfy(
              file ->
                  assertThat(run.resolve(file))
                      .hasSameBinaryContentAs(out.resolve("store").resolve(file))
                      .hasSameBinaryContentAs(out.resolve("sheet").resolve(file)));
    }
    // The page knows whether it lies in the run's folder.
    assertThat(out.resolve("store/report.html"))
        .hasContent(Files.readString(run.resolve("report.html")).replace(" data-here=\"\"", ""));
  }

  @Test
  void namesTellingEpisodesWithCommandsForTheShell() {
    assertThat(run.resolve("report.html"))
        .content()
        .containsPattern("replan replay \\. \\d+ --versus greedy");
  }

  @Test
  void noFileOfTheReportNamesAPathOrTheUser() throws IOException {
    replan("report", run, "--out", out);
    try (Stream<Path> files = Files.walk(out)) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(
              file ->
                  assertThat(file)
                      .content(ISO_8859_1)
                      .doesNotContain(
                          shared.toString(),
                          out.toString(),
                          System.getProperty("user.home") + "/"));
    }
  }

  @Test
  void runIsRefusedAtOnceIfItsReportWouldReplaceAUsersFile() throws IOException {
    Path own = Files.writeString(out.resolve("report.html"), "mine");

    Invocation refused = replan("run", shared.resolve("s.yaml"), "--out", out);

    assertThat(refused.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(refused.err()).contains("report.html: Replan did not write this file");
    assertThat(own).hasContent("mine");
    assertThat(out.resolve("runs.sqlite")).doesNotExist();
  }

  @Test
  void halfFinishedRunIsReportedFromItsStore() throws IOException {
    replan("run", shared.resolve("s.yaml"), "--out", out, "--shard", "1/2");
    Files.deleteIfExists(out.resolve("episodes.csv"));
    Invocation report = replan("report", out);

    assertThat(report.exit()).as(report.err()).isZero();
    assertThat(report.err()).containsPattern("not finished: \\d+ of 192 episodes");
  }

  @Test
  void twoColumnsAreEnoughAndAnEarlierReportsFilesGo() throws IOException {
    replan("report", run, "--out", out);
    Path own = Files.writeString(out.resolve("tables/mine.csv"), "kept");
    Path csv =
        Files.writeString(out.resolve("two.csv"), "success,agent\n" + "1,a\n0,b\n".repeat(9));
    Invocation report = replan("report", csv, "--out", out);

    assertThat(report.out())
        .startsWith("Over 18 episodes, there is no verdict: ")
        .contains("a succeeds in 100% and b in 0%");
    assertThat(report.err()).contains("a always succeeds", "What needs them is left out");
    assertThat(out.resolve("statistics/time-hsd.csv")).doesNotExist();
    assertThat(out.resolve("figures/heat-maps.svg")).doesNotExist();
    assertThat(own).hasContent("kept");
  }

  @Test
  void refusesWhatHoldsNoEpisodes() {
    assertThat(List.of(replan("report", out), replan("report", out.resolve("missing.csv"))))
        .allSatisfy(report -> assertThat(report.exit()).isEqualTo(ExitCode.BAD_INPUT))
        .allSatisfy(
            report -> assertThat(report.err()).startsWith("replan: " + out).hasLineCount(1));
    assertThat(out).isEmptyDirectory();
  }
}
