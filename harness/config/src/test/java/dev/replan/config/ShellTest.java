package dev.replan.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShellTest {
  private static final String CHARACTERS = "ab1 '\"$`\\*?~#{},=%@+:;&|<>()[]!\t\n";

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void realShellReadsBackEveryWord() throws IOException {
    List<String> words = new ArrayList<>(List.of("", "{domain}", "{a,b}", "it's 100% $RUN"));
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      StringBuilder word = new StringBuilder();
      random
          .ints(1 + random.nextInt(5), 0, CHARACTERS.length())
          .forEach(at -> word.append(CHARACTERS.charAt(at)));
      words.add(word.toString());
    }

    Process shell = new ProcessBuilder("sh", "-c", "printf '%s/' " + Shell.words(words)).start();

    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(String.join("/", words) + "/");
  }
}
