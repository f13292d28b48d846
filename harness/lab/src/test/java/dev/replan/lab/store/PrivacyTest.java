package dev.replan.lab.store;

import static dev.replan.lab.batch.Study.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.lab.batch.Borrowed;
import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.batch.Study;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.shard.Shard;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivacyTest {

  @Test
  void anEnvironmentValueIsNotStoredButItsChangeIsNoticed(@TempDir Path folder) throws Exception {
    Study study = SMALL.withPlanner(new Borrowed("aa", "bad key hunter2"));
    Study.run(request(study, folder, "hunter2"));

    assertThat(Files.readString(folder.resolve(RunStore.FILE_NAME), StandardCharsets.ISO_8859_1))
        .contains("bad key $KEY")
        .doesNotContain("hunter2");
    try (RunStore store = RunStore.open(folder)) {
      assertThat(store.episode(1).unpack().toString()).doesNotContain("hunter2");
      Manifest changed = Manifest.of(request(study, folder, "hunter3").experiment(), Set.of());
      assertThat(Differences.between(store.manifest(), changed, false))
          .singleElement()
          .asString()
          .contains("environment.KEY")
          .doesNotContain("hunter");
    }
  }

  private static RunRequest request(Study study, Path folder, String key) {
    Experiment plain = study.experiment();
    Experiment keyed =
        new Experiment(
            plain.name(),
            plain.seed(),
            plain.repeats(),
            plain.classes(),
            plain.conditions(),
            true,
            plain.agents(),
            "{borrowed: {environment: {KEY: " + key + "}}}");
    return new RunRequest(
        keyed, study.catalog(), folder, Shard.WHOLE, Optional.empty(), false, false, false);
  }
}
