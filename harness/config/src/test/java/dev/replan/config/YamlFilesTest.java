package dev.replan.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlFilesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"1.5", "1.5s", "1500ms", "1500 MS", "1500000us", "0.025min", "15e-1", "'1.5'"})
  void everySpellingOfADurationIsTheSameNumber(String text) {
    assertThat(parse("a: " + text).get("a").seconds()).isEqualTo(1.5);
  }

  @Test
  void compactListWithDecimalPointsIsNotAmbiguous() {
    assertThat(parse("[0.5,1,3]").numberItems())
        .map(Setting::text)
        .containsExactly("0.5", "1", "3");
    assertThatThrownBy(() -> parse("[0.5, 1,5]").numberItems())
        .hasMessageContaining("'1,5' is ambiguous");
  }

  @Test
  void commonSlipsAreToldHowToBeMended() {
    assertThatThrownBy(() -> parse("a: 1\nproblems: *.pddl"))
        .hasMessageContainingAll("test.yaml:2", "needs quotes");
    assertThatThrownBy(() -> parse("a: 1\nrepeats:3\nb: 2"))
        .hasMessageContainingAll("test.yaml:2", "a space after the colon");
  }

  @Test
  void anchorsAndMergesWork() {
    Setting root = parse("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}");

    assertThat(YamlFiles.flow(root.get("b"))).contains("x: 1", "y: 3").doesNotContain("2");
  }

  @Test
  void anyTextSurvivesBeingWritten() {
    Random random = new Random(1);
    String letters = "ab1 -:,#\"'\\\n\t{}[]&*!%\u00a0\u00e9\u2028~";
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(6), 0, letters.length())
          .forEach(i -> text.append(letters.charAt(i)));

      assertThat(parse("{a: " + YamlFiles.scalar(text.toString()) + "}").get("a").text())
          .isEqualTo(text.toString());
    }
  }

  @Test
  void endlessInputIsRefused(@TempDir Path folder) throws IOException {
    Path huge =
        Files.write(folder.resolve("huge.yaml"), new byte[(YamlFiles.MAX_MEGABYTES << 20) + 1]);

    assertThatThrownBy(() -> YamlFiles.read(huge)).hasMessageContaining("limit of 16 MB");
    assertThatThrownBy(() -> parse("[".repeat(10_000))).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> YamlFiles.flow(parse("&a [*a]")))
        .hasMessageContaining("contains itself");
  }

  private static Setting parse(String text) {
    return YamlFiles.parse(text, "test.yaml", Path.of(""));
  }
}
