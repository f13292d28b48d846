package dev.replan.lab.experiment;

import static dev.replan.lab.batch.Study.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.lab.batch.Study;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FactorsTest {
  private static final String GRID = "{delay: [0.5, 2], impact: 0.2, friendliness: [0.1, 0.6]}";
  private static final Factor WIND = Factor.of("wind", 0, 2, "");
  private static final Factor LAG = new Factor("lag", Factor.SECONDS, 0, 5, 0, false, "");
  private static final Study BOTH =
      SMALL.withWorld(
          Map.of("factors", List.of(WIND, Factor.DELAY, Factor.IMPACT, Factor.FRIENDLINESS, LAG)));
  private static final Study ALONE = BOTH.withoutMazes();

  @Test
  void aSeedFollowsFromTheLevelsThatTellInItsWorld() {
    List<Long> plain = seeds(ALONE, "b");
    List<Long> windy = seeds(ALONE.with("impact", "wind: 1, impact"), "b");

    assertThat(seeds(ALONE.with("impact", "wind: 0, impact"), "b")).isEqualTo(plain);
    assertThat(windy)
        .doesNotContainAnyElementsOf(plain)
        .doesNotContainAnyElementsOf(seeds(ALONE.with("impact", "lag: 1, impact"), "b"));
    assertThat(seeds(ALONE.with("impact", "wind: [2, 1], lag: [0, 1], impact"), "b"))
        .containsAll(windy)
        .doesNotHaveDuplicates()
        .isEqualTo(seeds(ALONE.with("{delay", "{lag: [0, 1000ms], wind: [2, 1], delay"), "b"));
    assertThat(seeds(BOTH.with("impact", "wind: 1, impact"), "a")).isEqualTo(seeds(BOTH, "a"));
  }

  @Test
  void profilesAreCrossedWithFurtherFactors() {
    Interference spaceship = new Interference(2, 0.2, 0.15);

    assertThat(ALONE.with(GRID, "{profile: spaceship, wind: [1, 2]}").experiment().conditions())
        .containsExactly(spaceship.with(WIND, 1), spaceship.with(WIND, 2));
  }

  @Test
  void interferenceMayBeLeftOutWhereNoFactorIsRequired(@TempDir Path folder) throws Exception {
    Study calm =
        SMALL
            .withWorld(Map.of("factors", List.of(WIND)))
            .withoutMazes()
            .with("interference: " + GRID, "");

    assertThat(calm.run(folder)).isEqualTo(2);
    assertThat(Study.csv(folder)).startsWith("episode,agent,class,map,seed,");
    assertThatThrownBy(ALONE.with("interference: " + GRID, "")::experiment)
        .hasMessageContaining("'interference' is missing");
  }

  @Test
  void levelsThatMakeNoSenseAreRefused() {
    assertThatThrownBy(BOTH.with("impact", "wind: [1, 2], impact")::experiment)
        .hasMessageContainingAll("study:7", "class 'a' has no factor 'wind'");
    assertThatThrownBy(ALONE.with("impact", "lag: 1min, impact")::experiment)
        .hasMessageContaining("lag: must be between 0s and 5s, but is 1min");
    assertThatThrownBy(ALONE.with("impact", "wnid: 1, impact")::experiment)
        .hasMessageContaining("did you mean 'wind'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"seed", "map", "rules", "shared"})
  void aNameThatIsTakenIsRefused(String name) {
    assertThatThrownBy(
            SMALL.withWorld(Map.of("factors", List.of(Factor.of(name, 0, 1, ""))))::experiment)
        .hasMessageContaining("factor '" + name + "' has the name of another");
    assertThatThrownBy(
            SMALL.withWorld(Map.of("measures", List.of(Measure.of(name, ""))))::experiment)
        .hasMessageContaining("measure '" + name + "' has the name of another");
  }

  private static List<Long> seeds(Study study, String className) {
    FactorialDesign design = new FactorialDesign(study.experiment());
    return LongStream.rangeClosed(1, design.size())
        .mapToObj(design::episode)
        .filter(episode -> episode.className().equals(className))
        .map(episode -> episode.setup().seed())
        .toList();
  }
}
