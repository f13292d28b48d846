package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Searches every file of a run's folder for what must stay on the machine. */
@DisabledOnOs(OS.WINDOWS)
class PublishingTest {
  private static final String TALKER =
      """
      while read -r line; do
        id=${line#*:}
        case $line in
          *'"decide"'*) echo "{\\"id\\":${id%%,*},\\"error\\":\\"$KEY in $0\\"}" ;;
          *) echo "{\\"id\\":${id%%,*},\\"protocol\\":1}" ;;
        esac
      done
      """;

  @TempDir Path folder;

  @Test
  void sweptVariablesAndPathsGoByTheirPlaceInTheList() throws IOException {
    Path script = Files.writeString(folder.resolve("agent.sh"), TALKER);
    String study =
        """
        worlds: [{class: a, generate: {size: 3x3}, timeout: 5s}]
        interference: {delay: 10, impact: 0.1, friendliness: 0.5}
        agents:
          - {name: key, command: [sh, agent.sh], sweep: {environment.KEY: [sesame-a, sesame-b]}}
          - {name: all, command: [sh, agent.sh], sweep: {environment: [{KEY: sesame-c}]}}
          - {name: path, sweep: {command: [[sh, agent.sh], [sh, '%s']]}}
        """
            .formatted(script);
    Path out = folder.resolve("out");

    Invocation ran =
        replan("run", Files.writeString(folder.resolve("study.yaml"), study), "--out", out);

    assertThat(ran.err()).contains("$KEY in");
    assertThat(out.resolve("episodes.csv"))
        .content()
        .contains("key@KEY=#1", "key@KEY=#2", "all@environment=#1", "path@command=#2")
        .contains("path@command=[sh, agent.sh]");
    try (Stream<Path> files = Files.walk(out)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
        assertThat(text.contains("sesame")).as("a secret in %s", file).isFalse();
        if (!file.endsWith("runs.sqlite")) {
          assertThat(text.contains(folder.toString())).as("a path in %s", file).isFalse();
        }
      }
    }
  }
}
