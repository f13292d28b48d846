package dev.replan.lab.shard;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RunFolderTest {
  @Test
  void aNameCannotLeadOutOfTheRunsFolder() {
    assertThat(RunFolder.named("../x").path()).isEqualTo(Path.of("runs", "-.-x"));
  }

  @Test
  void anAccentGivesOneFolderHoweverItWasSaved() {
    assertThat(RunFolder.named("e\u0301")).isEqualTo(RunFolder.named("\u00e9"));
  }
}
