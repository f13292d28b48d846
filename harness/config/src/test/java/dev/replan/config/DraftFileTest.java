package dev.replan.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftFileTest {
  @TempDir Path folder;

  @Test
  void onlyWhatIsPublishedShowsAndNoDraftStays() throws IOException {
    Path file = Files.writeString(folder.resolve("rows.csv"), "old");

    try (DraftFile kept = DraftFile.of(file);
        DraftFile dropped = DraftFile.of(file)) {
      Files.writeString(kept.path(), "new");
      Files.writeString(dropped.path(), "half");
      assertThat(file).hasContent("old");
      kept.publish();
    }

    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("rows.csv");
  }

  @Test
  void theOnlyWriterClearsUpAfterAKilledOne() throws IOException {
    Path file = folder.resolve("rows.csv");
    Files.writeString(DraftFile.ofOnlyWriter(file).path(), "half");

    assertThat(DraftFile.ofOnlyWriter(file).path()).doesNotExist();
    assertThat(folder).isEmptyDirectory();
  }
}
