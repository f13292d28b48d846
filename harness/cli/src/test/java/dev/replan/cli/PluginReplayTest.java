package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replays a world that Replan has never heard of, which hides part of its state. */
class PluginReplayTest {
  private static final Path SOURCE =
      Invocation.ROOT.resolve("harness/cli/src/test/resources/cellar");
  private static final String SERVICE = "META-INF/services/dev.replan.worlds.WorldKind";

  @TempDir static Path folder;
  private static Path jar;
  private static Path run;

  @BeforeAll
  static void runTheStudy() throws IOException {
    Files.copy(SOURCE.resolve("Cellar.java"), folder.resolve("Cellar.java"));
    Path classes = Jars.compile(folder);
    Files.createDirectories(classes.resolve("META-INF/services"));
    Files.copy(SOURCE.resolve(SERVICE), classes.resolve(SERVICE));
    jar = Jars.pack(classes, folder.resolve("cellar.jar"));
    run = folder.resolve("run");
    Invocation ran = replan("run", SOURCE.resolve("study.yaml"), "--plugin", jar, "--out", run);
    assertThat(run.resolve("episodes.csv")).as(ran.err()).exists();
  }

  @Test
  void theLogHasTheWorldsFactorsItsMeasuresAndTheAgentsBeliefs() {
    Invocation replay = replan("replay", run, 1, "--plugin", jar, "--text");

    assertThat(replay.exit()).as(replay.err()).isZero();
    assertThat(replay.out())
        .contains(
            "cellar (damp), leak 1, seed ",
            "1.000  the world changes: rat = 1, water = 1 [wrongly believes rat = 0, water = 0]\n",
            "4.000  the world changes: rat = 0, water = 4 [wrongly believes water = 0]\n",
            "4.500  finishes wade: x = 2 [learns water = 4]\n",
            "  Measures: depth 6 cm\n")
        .doesNotContain("delay");
  }

  @Test
  void aLossThatTheWorldDoesNotExplainIsToldByTheGoalAndThePlan() {
    assertThat(replan("replay", run, 2, "--plugin", jar).out())
        .contains("the goal still needs x = 3. The agent was at 'wade', step 2 of 3 of its plan.");
  }

  @Test
  void anErrorsMessageIsPrintedButStaysOutOfThePage() throws IOException {
    Path page = folder.resolve("error.html");
    Invocation replay = replan("replay", run, 3, "--plugin", jar, "--text", "--out", page);

    assertThat(replay.out()).contains("no pump at /home/someone on pump.example");
    assertThat(unpacked(page))
        .contains("There was an error", "begins wade")
        .doesNotContain("someone", "pump.example", folder.toString());
  }

  @Test
  void anEpisodePastTheLimitIsRefusedAndLeavesNoFile() throws IOException {
    String study =
        "{worlds: [{cellar: true, timeout: 300000s}], interference: {leak: 0}, repeats: 1, agents: [inactive]}";
    Path endless = folder.resolve("endless");
    replan(
        "run",
        Files.writeString(folder.resolve("e.yaml"), study),
        "--plugin",
        jar,
        "--out",
        endless);
    Invocation replay = replan("replay", endless, 1, "--plugin", jar);

    assertThat(replay.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(replay.err()).contains("more than 200,000 events", "--text").hasLineCount(1);
    assertThat(endless.resolve("replays")).doesNotExist();
  }

  /** Returns a page's text, followed by that of its compressed parts. */
  private static String unpacked(Path page) throws IOException {
    String html = Files.readString(page);
    var all = new StringBuilder(html);
    Matcher packed = Pattern.compile("H4sI[\\w+/=]+").matcher(html);
    while (packed.find()) {
      byte[] bytes = Base64.getDecoder().decode(packed.group());
      try (var in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
        all.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return all.toString();
  }
}
