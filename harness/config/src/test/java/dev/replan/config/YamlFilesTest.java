package dev.replan.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    assertThat(YamlText.line(root.get("b"))).contains("x: 1", "y: 3").doesNotContain("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"&b {<<: *b}", "&b [*b]", "&b {x: {<<: [*b]}}", "&b {*b : 1}"})
  void valueThatContainsItselfIsRefusedAtItsLine(String value) {
    assertThatThrownBy(() -> parse("a: 1\nplanners: " + value))
        .hasMessage("test.yaml:2: the value '&b' contains itself");
  }

  @Test
  void longCommentsAndWordsAreRead() {
    String word = "x😀".repeat(200_000);
    Setting root = parse("#" + "c".repeat(8 << 20) + "\na: " + word + "\nb: '" + word + "'\nc: x");

    assertThat(root.get("a").text()).isEqualTo(word).isEqualTo(root.get("b").text());
    assertThatThrownBy(() -> root.get("c").flag()).hasMessageStartingWith("test.yaml:4: ");
  }

  @Test
  void anchorMayBeUsedOften() {
    Setting root = parse("- &a {x: 1}\n" + "- *a\n- {<<: *a}\n".repeat(500));

    assertThat(root.items()).hasSize(1001).allMatch(item -> item.get("x").text().equals("1"));
  }

  @Test
  void aliasesThatMultiplyAreRefusedAtTheirLine() {
    StringBuilder text = new StringBuilder("- &a0 [x]\n");
    for (int level = 0; level < 40; level++) {
      text.append("- &a%d [*a%d, *a%d]\n".formatted(level + 1, level, level));
    }

    assertThatThrownBy(() -> parse(text.toString()))
        .hasMessageStartingWith("test.yaml:20: aliases");
  }

  @Test
  void endlessInputIsRefused(@TempDir Path folder) throws IOException {
    Path huge =
        Files.write(folder.resolve("huge.yaml"), new byte[(YamlFiles.MAX_MEGABYTES << 20) + 1]);

    assertThatThrownBy(() -> YamlFiles.read(huge)).hasMessageContaining("limit of 16 MB");
    assertThatThrownBy(() -> parse("[".repeat(10_000)))
        .hasMessageContaining("test.yaml:1: this is nested");
  }

  private static Setting parse(String text) {
    return YamlFiles.parse(text, "test.yaml", Path.of(""));
  }
}
