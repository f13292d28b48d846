package dev.replan.lab.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.lab.batch.Study;
import dev.replan.worlds.Interference;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProfileTest {
  private static final String GRID = "{delay: [0.5, 2], impact: 0.2, friendliness: [0.1, 0.6]}";

  @Test
  void profilesStandAloneOrFollowTheCombinations() {
    Interference spaceship = new Interference(2, 0.2, 0.15);
    assertThat(conditions("spaceship")).containsExactly(spaceship);
    assertThat(conditions("[fps-shootout, rpg-quest, sims-food, Spaceship]"))
        .hasSize(4)
        .endsWith(spaceship);
    assertThat(conditions("{profile: spaceship, shared: no}")).containsExactly(spaceship);
    assertThat(conditions("{profile: spaceship, delay: 1, impact: 0, friendliness: 0}"))
        .containsExactly(new Interference(1, 0, 0), spaceship);
  }

  @Test
  void faultsAreNamed() {
    assertThatThrownBy(() -> conditions("spacship"))
        .hasMessageContaining("did you mean 'spaceship'");
    assertThatThrownBy(() -> conditions("[spaceship, spaceship]")).hasMessageContaining("twice");
    assertThatThrownBy(() -> conditions("{profile: spaceship, delay: 1}"))
        .hasMessageContaining("'impact' is missing");
  }

  private static List<Interference> conditions(String interference) {
    return Study.SMALL.with(GRID, interference).experiment().conditions();
  }
}
