package dev.replan.worlds.scene;

import static dev.replan.worlds.scene.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SceneTest {
  private final IntFact level = Task.builder("tank").counter("level", 0, 9);

  @Test
  void aShapeNeedsAllOfItsConditionsAndKeepsItsStrengthInAnotherPaint() {
    Shape shape =
        Shape.disc(at(0, 0), 1)
            .in(Paint.RED, 0.3)
            .when(level.atLeast(2))
            .when(level.atMost(5))
            .in(Paint.GREEN);

    assertThat(shape.cue().condition().conjuncts())
        .containsExactly(level.atLeast(2), level.atMost(5));
    assertThat(shape.style()).isEqualTo(new Shape.Style(Paint.GREEN, 0.3, null));
  }

  @Test
  void aSpritesPlacesHaveOneOrderWhateverTheMapHad() {
    Sprite sprite =
        Sprite.agent()
            .at(Map.of(level.is(0), at(0, 1), level.is(1), at(5, 0), level.is(2), at(2, 0)));

    assertThat(sprite.places().values()).containsExactly(at(2, 0), at(5, 0), at(0, 1));
  }

  @Test
  void refusesWhatCannotBeDrawn() {
    assertThatIllegalArgumentException().isThrownBy(() -> at(Double.NaN, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.box(at(0, 0), -1, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Shape.disc(at(0, 0), 1).in(Paint.RED, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Sprite.agent().scaled(0));
  }
}
