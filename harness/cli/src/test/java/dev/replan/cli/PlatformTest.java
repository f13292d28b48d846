package dev.replan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts Replan as a process, for what depends on signals and on its environment. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class PlatformTest {
  @TempDir Path folder;

  @Test
  void waitingSubmitIgnoresQueueFiltersLeavesNoLibraryAndEndsOnHangUp() throws Exception {
    script("sbatch", "echo 7");
    script("squeue", "[ -n \"$SQUEUE_STATES\" ] || { touch asked; echo 7 1 PENDING; }");
    Files.writeString(
        folder.resolve("study.yaml"),
        """
        worlds: [{class: small, generate: {size: 2x2}, timeout: 10s}]
        interference: {delay: 2, impact: 0.1, friendliness: 0}
        agents: [greedy]
        """);
    Process replan = start(Map.of("SQUEUE_STATES", "RUNNING"), "submit", "study.yaml", "--wait");
    try {
      while (replan.isAlive() && !Files.exists(folder.resolve("asked"))) {
        Thread.sleep(20);
      }
      assertThat(replan.isAlive()).as(output()).isTrue();
      assertThat(folder.resolve("tmp")).isEmptyDirectory();

      new ProcessBuilder("sh", "-c", "kill -HUP " + replan.pid()).start().waitFor();

      assertThat(replan.waitFor()).isEqualTo(ExitCode.INTERRUPTED);
      assertThat(output()).contains("interrupted").doesNotContain("internal error");
    } finally {
      replan.destroyForcibly();
    }
  }

  @Test
  void programPastItsShareOfAJobHasFailed() throws Exception {
    script("hungry", "x=$(head -c 30000000 /dev/zero | tr '\\0' a); sleep 20; echo ${#x}");
    Files.writeString(
        folder.resolve("planners.yaml"),
        "planners: {hungry: {command: [./hungry, '{domain}', '{problem}', '{plan}']}}");
    Invocation.replan(
        "maze", "pddl", Invocation.ROOT.resolve("maps/figure-1.yaml"), "--out", folder);

    Process replan =
        start(
            Map.of("REPLAN_PROGRAM_MEMORY", "10MB"),
            "solve domain.pddl problem.pddl --config planners.yaml --planner hungry".split(" "));

    assertThat(replan.waitFor()).isEqualTo(ExitCode.FAILED);
    assertThat(output()).contains("its share of the job's memory, 10 MB");
  }

  private Process start(Map<String, String> variables, String... arguments) throws IOException {
    // A test run under nohup would pass its deafness to SIGHUP on.
    List<String> words = new ArrayList<>(List.of("env", "--default-signal=HUP"));
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.add("-XX:TieredStopAtLevel=1");
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    words.add("-Djava.io.tmpdir=" + temporary);
    // The first place for SQLite's library fails, as a noexec folder does, and the second is
    // watched.
    words.add("-Dorg.sqlite.tmpdir=" + folder.resolve("missing"));
    words.add("-Duser.home=" + temporary);
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    words.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().putAll(variables);
    builder.environment().merge("PATH", folder + ":", (path, first) -> first + path);
    return builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  private String output() throws IOException {
    return Files.readString(folder.resolve("log"));
  }

  private void script(String name, String body) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }
}
