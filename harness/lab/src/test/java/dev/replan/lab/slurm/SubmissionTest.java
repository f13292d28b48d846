package dev.replan.lab.slurm;

import static dev.replan.lab.batch.Study.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.batch.Study;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.shard.Status;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks what is asked of Slurm. The script in .ci/slurm checks how a real one answers. */
class SubmissionTest {
  private static final Resources NOTHING =
      new Resources(Optional.empty(), Optional.empty(), Optional.empty(), 1, List.of());

  @TempDir Path folder;
  private final List<List<String>> submitted = new ArrayList<>();
  private String queue = "";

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
    assertThat(Status.describe(folder)).contains("48 of 48", "not yet merged");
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

  private Optional<String> submit(Study study, int shards) throws Exception {
    Slurm slurm =
        new Slurm(
            command ->
                command.get(0).equals("sbatch") && submitted.add(command)
                    ? submitted.size() + ";cluster\n"
                    : queue);
    Jobs jobs = new Jobs(List.of("replan"), List.of("study.yaml"), folder, NOTHING);
    return new Submission(slurm, jobs, study.request(folder, Shard.WHOLE), warning -> {})
        .submit(Optional.of(shards));
  }

  private long task(Study study, int index, int count) throws Exception {
    Shard shard = new Shard(index, count);
    Path out = new RunFolder(folder).of(shard);
    return Study.run(
        new RunRequest(
            study.experiment(), study.catalog(), out, shard, Optional.of(folder), false, false));
  }
}
