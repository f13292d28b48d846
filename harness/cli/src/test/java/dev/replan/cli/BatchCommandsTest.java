package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.lab.slurm.Jobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchCommandsTest {
  private static final String STUDY =
      """
      repeats: 10
      worlds: [{class: a, generate: {size: 4x4, count: 3}, timeout: 20s}]
      interference: {delay: [0.5, 2], impact: 0.2, friendliness: [0.1, 0.6]}
      agents: [troubled, greedy, goap]
      """;

  @TempDir static Path scratch;
  private static Path study;
  private static String plugin;
  private static Path clean;

  @TempDir Path folder;
  private final List<Process> processes = new ArrayList<>();

  @BeforeAll
  static void runCleanly() throws IOException {
    study = Files.writeString(scratch.resolve("study.yaml"), STUDY);
    plugin = "--plugin=" + TroubledPlugin.compileInto(scratch.resolve("plugin"));
    assertThat(run(scratch.resolve("clean")).exit()).isZero();
    clean = scratch.resolve("clean/episodes.csv");
  }

  @AfterEach
  void tidy() {
    processes.forEach(Process::destroyForcibly);
    System.clearProperty(TroubledPlugin.PROPERTY);
  }

  @Test
  void killedAtRandomMomentsAndResumedEqualsACleanRun() throws Exception {
    Random random = new Random(7);
    for (int kill = 0; kill < 3; kill++) {
      long before = done();
      Process process = start("slow");
      awaitMoreThan(before, process);
      Thread.sleep(random.nextInt(300));
      process.destroyForcibly().waitFor();
    }
    long kept = done();

    assertThat(kept).isPositive();
    assertThat(run(folder).exit()).isZero();
    assertThat(folder.resolve("episodes.csv")).hasSameBinaryContentAs(clean);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void sigtermStopsAStuckAgentAndKeepsWhatIsFinished() throws Exception {
    Process process = start("stuck");
    awaitMoreThan(0, process);
    assertThat(replan("status", folder).out()).contains("State: running");
    Invocation second = run(folder);
    assertThat(second.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(second.err()).contains("in use");

    process.destroy();

    assertThat(process.waitFor()).isEqualTo(ExitCode.INTERRUPTED);
    long kept = done();
    assertThat(run(folder).err()).contains(kept + " of 360 done");
    assertThat(folder.resolve("episodes.csv")).hasSameBinaryContentAs(clean);
  }

  @Test
  void threeShardsMergeWithoutThePlugin() {
    for (int index = 1; index <= 3; index++) {
      assertThat(run(folder.resolve("s" + index), "--shard=" + index + "/3").exit()).isZero();
    }
    Path out = folder.resolve("all");

    Invocation partial = replan("merge", "--out", out, folder.resolve("s3"), folder.resolve("s1"));
    assertThat(partial.exit()).isEqualTo(ExitCode.FAILED);
    assertThat(partial.err()).contains("missing", "shard 2/3");
    assertThat(replan("merge", "--out", out, folder.resolve("s2")).exit()).isZero();
    assertThat(out.resolve("episodes.csv")).hasSameBinaryContentAs(clean);
    assertThat(out.resolve("report.html")).isNotEmptyFile();
    assertThat(replan("status", out, "--provenance").out())
        .contains("finished", "in 3 sittings", "Cores: ", "Java: ");
  }

  @Test
  void aPluginThatCallsExitIsNamedAndLosesNothing() throws Exception {
    assertThat(start("quitting").waitFor()).isEqualTo(ExitCode.FAILED);
    assertThat(scratch.resolve("log"))
        .content()
        .containsPattern("agent 'troubled' in episode \\d+ ended the process with System.exit");
    assertThat(done()).isGreaterThanOrEqualTo(3);
  }

  @Test
  void errorsExitWith1UntilTheyAreRetried() {
    System.setProperty(TroubledPlugin.PROPERTY, "broken");
    Invocation broken = run(folder);
    System.clearProperty(TroubledPlugin.PROPERTY);

    assertThat(broken.exit()).isEqualTo(ExitCode.FAILED);
    assertThat(broken.err()).contains("120 episodes ended in an error", "out of order");
    assertThat(replan("status", folder).out()).contains("Errors: 120");
    assertThat(run(folder, "--retry-errors").exit()).isZero();
    assertThat(folder.resolve("episodes.csv")).hasSameBinaryContentAs(clean);
  }

  @Test
  void whatInitPrintsPassesADryRun() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.yaml"), replan("init").out());
    assertThat(replan("run", file, "--dry-run", "--out", folder.resolve("out")).out())
        .contains("432 episodes");
    Files.writeString(file, replan("init", "paper").out());
    assertThat(replan("submit", file, "--dry-run", "--out", folder.resolve("out")).out())
        .contains("20925 episodes", "--array=1-10");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          init papr | did you mean 'paper'
          run paper --shard 0/3 | K runs from 1 to N
          run paper --shard 4/3 | K runs from 1 to N
          run paper --shard half | expected K/N
          status no-such-run | no such folder
          status src | not a run's folder
          merge --out unused no-such-run | no such folder
          submit paper --shards 1001 | between 1 and 1000
          submit paper --time soon | expected a duration
          submit paper other.yaml | expected an option for sbatch
          submit paper -- --array=1-2 | cannot be passed to sbatch
          """)
  void badUsageIsNamed(String words, String message) {
    Invocation refused = replan((Object[]) words.split(" "));
    assertThat(refused.exit()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(refused.err()).contains(message);
  }

  private static Invocation run(Path out, String... options) {
    return replan(
        Stream.concat(Stream.of("run", study, plugin, "--out", out), Stream.of(options)).toArray());
  }

  private Process start(String trouble) throws IOException {
    List<String> command = new ArrayList<>(Jobs.launcher(Main.class));
    command.addAll(
        1,
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + scratch,
            "-D" + TroubledPlugin.PROPERTY + "=" + trouble));
    command.addAll(List.of("run", study.toString(), plugin, "--jobs=1", "--out=" + folder));
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(scratch.resolve("log").toFile())
            .start();
    processes.add(process);
    return process;
  }

  private void awaitMoreThan(long episodes, Process process) throws InterruptedException {
    while (done() <= episodes && process.isAlive()) {
      Thread.sleep(50);
    }
  }

  private long done() {
    Matcher count = Pattern.compile("(\\d+) of 360").matcher(replan("status", folder).out());
    return count.find() ? Long.parseLong(count.group(1)) : 0;
  }
}
