package dev.replan.lab.slurm;

import static dev.replan.lab.batch.Study.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.batch.Study;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.shard.RunStatus;
import dev.replan.lab.shard.Shard;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks what is asked of Slurm. The script in .ci/slurm checks how a real one answers. */
class SubmissionTest {
  private static final Resources NOTHING =
      new Resources(
          Optional.empty(), Optional.empty(), Optional.empty(), 1, Optional.empty(), List.of());

  @TempDir Path folder;
  private final List<List<String>> submitted = new ArrayList<>();
  private String queue = "";
  private String cluster = "";
  private Resources resources = NOTHING;

  @Test
  void onlyShardsThatAreNeitherFinishedNorQueuedAreSubmittedAgain() throws Exception {
    submit(SMALL, 4);
    assertThat(submitted.get(0)).contains("--array=1-4");
    assertThat(submitted.get(1)).contains("--dependency=afterany:1,singleton");

    task(SMALL, 2, 4);
    queue = "1 3 RUNNING\n";
    assertThat(submit(SMALL, 4).orElseThrow()).contains("Shards 3 of 4 are still in the queue");
    assertThat(submitted.get(2)).contains("--array=1,4");
    assertThat(submitted.get(3)).contains("--dependency=afterany:1:3,singleton");
    assertThatThrownBy(() -> submit(SMALL, 5)).hasMessageContaining("still in the queue");
  }

  @Test
  void anotherNumberOfShardsRedoesNothing() throws Exception {
    submit(SMALL, 2);
    long ran = task(SMALL, 1, 2);
    submit(SMALL, 3);
    ran += task(SMALL, 1, 3) + task(SMALL, 2, 3) + task(SMALL, 3, 3);

    assertThat(ran).isEqualTo(48);
    assertThat(RunStatus.describe(folder)).contains("48 of 48", "not yet merged");
    assertThat(submit(SMALL, 3)).isEmpty();
    assertThat(Study.csv(folder)).isEqualTo(SMALL.clean(folder));
  }

  @Test
  void aFileThatChangesWhileItsTasksWaitIsRefused() throws Exception {
    submit(SMALL, 2);
    assertThatThrownBy(() -> task(SMALL.with("20s", "30s"), 1, 2))
        .hasMessageContaining("changed since it was submitted");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aShellReadsTheScriptsWordsAsTheyWereGiven() throws Exception {
    String odd = "it's $(x) `y` \"z\" \\ *\n%s";
    Jobs jobs =
        new Jobs(List.of("printf", "[%s]"), List.of(odd, ""), folder.resolve("a b"), NOTHING);
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", jobs.shardScript(9));
    shell.environment().put("SLURM_ARRAY_TASK_ID", "7");

    assertThat(new String(shell.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .endsWith("[--shard][7/9][--out][" + folder + "/a b/shards/7-of-9][" + odd + "][]");
  }

  @ParameterizedTest
  @CsvSource({"90, 90", "04:00:00, 04:00:00", "2-12, 2-12", "4h, 240", "61s, 2", "1d, 1440"})
  void timeLimits(String given, String forSlurm) {
    assertThat(Resources.time(given)).isEqualTo(forSlurm);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--clusters=far", "--clusters near,far", "-M far", "-Mfar", "-M all"})
  void theQueueIsReadOnTheClusterThatTookTheJobs(String options) throws Exception {
    cluster = "far";
    resources = with(Optional.empty(), options.split(" "));
    submit(SMALL, 2);
    assertThat(Cluster.askedFor(submitted.get(1), Map.of()).name()).isEqualTo("far");

    queue = "CLUSTER: far\n1 1 RUNNING\n";
    resources = NOTHING;
    assertThat(submit(SMALL, 2).orElseThrow()).contains("Shards 1 of 2 are still in the queue");
    assertThat(submitted.get(2)).contains("--array=2", "--clusters=far");
    resources = with(Optional.empty(), "--clusters=near");
    assertThatThrownBy(() -> submit(SMALL, 2)).hasMessageContaining("queue of cluster far");
  }

  @Test
  void cappedTasksWaitForThoseInTheQueue() throws Exception {
    resources = with(Optional.of(2));
    submit(SMALL, 4);
    queue = "1 3 RUNNING\n";
    submit(SMALL, 4);

    assertThat(submitted.get(0)).contains("--array=1-4%2").noneMatch(w -> w.startsWith("--dep"));
    assertThat(submitted.get(2)).contains("--array=1-2,4%2", "--dependency=afterany:1");
  }

  @Test
  void aDeadShardsLogAndCauseAreNamed() throws Exception {
    submit(SMALL, 2);
    task(SMALL, 1, 2);
    Files.writeString(folder.resolve("slurm/shard-1-job-1.log"), "all is well\n");
    Path log = folder.resolve("slurm/shard-2-job-1.log");
    Files.writeString(
        log, "start\n".repeat(9) + "Error: no module java\n" + "\tat a.B\n".repeat(9));

    String gaps = new Merge(false, false).into(folder, List.of(folder)).gaps().orElseThrow();
    for (String text : List.of(gaps, RunStatus.describe(folder))) {
      assertThat(text).contains(log.toString(), "no module java").doesNotContain("all is well");
    }
  }

  @Test
  void scriptsOfTheFirstReleaseAreReplacedButAUsersAreNot() throws Exception {
    Path script = Files.createDirectory(folder.resolve("slurm")).resolve("merge.sh");
    String old = "#!/bin/sh\ncd /a || exit 1\nexec /a/replan merge --out /a/run /a/run\n";
    String edited = old.replace("exec", "module load java\nexec");
    Files.writeString(script, edited);
    assertThatThrownBy(() -> submit(SMALL, 2)).hasMessageContaining("did not write");
    assertThat(script).hasContent(edited);
    assertThat(submitted).isEmpty();

    Files.writeString(script, old);
    assertThat(submit(SMALL, 2)).isPresent();
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({
    "2048, UNRELATED, 1, -Xmx1024m 192MB",
    ", SLURM_MEM_PER_NODE, 2048, -Xmx1024m 192MB",
    ", SLURM_MEM_PER_CPU, 512, -Xmx1024m 192MB",
    ", UNRELATED, 1, ''"
  })
  void heapAndProgramsFitTheAllocation(Long megabytes, String variable, String value, String limits)
      throws Exception {
    Optional<Long> bytes = Optional.ofNullable(megabytes).map(size -> size << 20);
    var four =
        new Resources(Optional.empty(), Optional.empty(), bytes, 4, Optional.empty(), List.of());
    List<String> echo = List.of("/bin/sh", "-c", "echo $REPLAN_JAVA_OPTS $REPLAN_PROGRAM_MEMORY");
    var shell =
        new ProcessBuilder("sh", "-c", new Jobs(echo, List.of(), folder, four).shardScript(2));
    shell.environment().clear();
    shell.environment().put(variable, value);

    assertThat(shell.start().getInputStream()).hasContent(limits + "\n");
  }

  private static Resources with(Optional<Integer> mostRunning, String... extra) {
    return new Resources(
        Optional.empty(), Optional.empty(), Optional.empty(), 1, mostRunning, List.of(extra));
  }

  /** Stands in for a Slurm that puts every job on one cluster, whose queue must be asked for. */
  private String answer(List<String> command) {
    if (command.get(0).equals("sbatch")) {
      submitted.add(command);
      return submitted.size() + (cluster.isEmpty() ? "" : ";" + cluster) + "\n";
    }
    return cluster.isEmpty() || command.contains("--clusters=" + cluster) ? queue : "";
  }

  private Optional<String> submit(Study study, int shards) throws Exception {
    Slurm slurm = new Slurm(this::answer);
    Jobs jobs = new Jobs(List.of("replan"), List.of("study.yaml"), folder, resources);
    return new Submission(slurm, jobs, study.request(folder, Shard.WHOLE), warning -> {})
        .submit(Optional.of(shards));
  }

  private long task(Study study, int index, int count) throws Exception {
    Shard shard = new Shard(index, count);
    Path out = new RunFolder(folder).of(shard);
    return Study.run(
        new RunRequest(
            study.experiment(),
            study.catalog(),
            out,
            shard,
            Optional.of(folder),
            false,
            false,
            false));
  }
}
