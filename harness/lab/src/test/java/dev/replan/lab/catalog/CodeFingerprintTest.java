package dev.replan.lab.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeFingerprintTest {
  @ParameterizedTest
  @CsvSource({
    "maze/Maze.class, true",
    "lab/experiment/Levels.class, true",
    "adapters/presets.yaml, true",
    "report/Report.class, false",
    "cli/Main.class, false",
    "lab/store/Database.class, false",
    "maze/notes.md, false"
  })
  void onlyWhatCanAffectAnEpisodeCounts(String name, boolean counts, @TempDir Path root)
      throws IOException {
    Path file = root.resolve("dev/replan/" + name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "one");
    String before = CodeFingerprint.ofReplan(List.of(root));
    Files.writeString(file, "two");

    assertThat(!CodeFingerprint.ofReplan(List.of(root)).equals(before)).isEqualTo(counts);
  }

  @Test
  void replanFindsItsOwnModules() {
    assertThat(CodeFingerprint.replan()).isNotEqualTo(CodeFingerprint.ofReplan(List.of()));
  }
}
