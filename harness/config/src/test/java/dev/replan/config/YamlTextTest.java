package dev.replan.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class YamlTextTest {
  @Test
  void layoutIsThatOfStoredRuns() {
    String longText = "a b ".repeat(100);
    List<Object> values =
        List.of(
            1.0,
            1e-7,
            -3,
            true,
            DayOfWeek.MONDAY,
            "10",
            "-1",
            "nUll",
            "",
            "#. \"\\",
            "é😀",
            Map.of(),
            List.of(),
            Map.of(longText, longText),
            Setting.of(Map.of("a", "2026-01-01")));

    assertThat(YamlText.line(values))
        .isEqualTo(
            "[1, 0.0000001, -3, true, monday, 10, \"-1\", \"nUll\", \"\", \"#. \\\"\\\\\", \"é😀\", {}, [], {\"%s\": \"%s\"}, {a: 2026-01-01}]",
            longText, longText);
    assertThat(YamlText.line("word")).isEqualTo("word");
  }

  @Test
  void fileHasALineForEachKeyAndListedMapping() {
    var values = Map.of("a", List.of(1, 2), "b", List.of(Map.of("c", List.of(3))), "d", List.of());

    assertThat(YamlText.file(new TreeMap<>(values)))
        .isEqualTo("a: [1, 2]\nb:\n  - {c: [3]}\nd: []\n");
  }

  @Test
  void anyTextSurvivesBeingWritten() {
    Random random = new Random(1);
    String letters = "ab1 -:,#\"'\\\n\t{}[]&*!%<\u00a0\u00e9\u2028~\u0007\u0085";
    for (int round = 0; round < 1000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(6), 0, letters.length())
          .forEach(i -> text.append(letters.charAt(i)));
      Object values = Map.of(text.toString(), List.of(text.toString()));

      assertThat(YamlFiles.parse(YamlText.line(values), "test", Path.of("")).plain())
          .isEqualTo(values);
    }
  }

  @Test
  void settingOfValuesReadsLikeAFile() {
    Setting setting = Setting.of(Map.of("delays", List.of(1, 5)));

    assertThat(setting.get("delays").numberItems()).map(Setting::seconds).containsExactly(1.0, 5.0);
    assertThatThrownBy(() -> setting.allowOnly("delay")).hasMessageStartingWith("unknown key");
    assertThatThrownBy(() -> setting.get("delays").flag()).hasMessageStartingWith("delays: ");
  }
}
