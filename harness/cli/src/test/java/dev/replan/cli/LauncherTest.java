package dev.replan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the archive's start script with a Java that only prints its options. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;

  @BeforeEach
  void install() throws IOException {
    Path bin = Files.createDirectory(folder.resolve("bin"));
    Files.copy(Invocation.ROOT.resolve("harness/cli/src/dist/bin/replan"), bin.resolve("replan"));
    Path java = Files.writeString(bin.resolve("java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  @Test
  void nativeAccessIsAllowedAndTmpdirIsPassedOn() throws IOException {
    Path temporary = Files.createDirectory(folder.resolve("a b"));

    assertThat(options(Map.of("TMPDIR", temporary.toString())))
        .contains(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseParallelGC",
            "-Djava.io.tmpdir=" + temporary);
    assertThat(options(Map.of("TMPDIR", folder + "/gone"))).noneMatch(w -> w.contains("tmpdir"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"REPLAN_JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void usersOwnChoicesStand(String variable) throws IOException {
    assertThat(
            options(Map.of(variable, "-XX:+UseG1GC -Djava.io.tmpdir=/mine", "TMPDIR", "" + folder)))
        .contains(Main.class.getName())
        .doesNotContain("-XX:+UseParallelGC", "-Djava.io.tmpdir=" + folder);
  }

  private List<String> options(Map<String, String> variables) throws IOException {
    ProcessBuilder launcher = new ProcessBuilder("bash", folder + "/bin/replan", "status");
    launcher.environment().keySet().retainAll(List.of("PATH"));
    launcher.environment().putAll(variables);
    launcher.environment().put("JAVA_HOME", folder.toString());
    byte[] printed = launcher.start().getInputStream().readAllBytes();
    return new String(printed, StandardCharsets.UTF_8).lines().toList();
  }
}
