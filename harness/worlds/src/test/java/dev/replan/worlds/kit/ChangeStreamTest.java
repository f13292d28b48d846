package dev.replan.worlds.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.replan.worlds.Interference;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeStreamTest {
  private static final int DOORS = 37;
  private static final int CHANGES = 100_000;

  @ParameterizedTest
  @CsvSource({
    "EXPONENTIAL, INDEPENDENT, 1.5, 0.1, 0.3, 1",
    "EXPONENTIAL, EXACT, 0.5, 0.05, 0.7, 1",
    "UNIFORM, INDEPENDENT, 3, 0.2, 0.15, 0.57735",
    "FIXED, EXACT, 3, 1, 1, 0"
  })
  void hasTheStatedGapShareAndFriendliness(
      Gaps gaps,
      Selection selection,
      double delay,
      double impact,
      double friendliness,
      double spread) {
    ChangeStream stream =
        new ChangeStream(new Interference(delay, impact, friendliness), gaps, selection, 1);
    double[] chosen = new double[DOORS];
    double[] opened = {0};
    double squares = 0;
    double last = 0;

    for (int i = 0; i < CHANGES; i++) {
      squares += Math.pow(stream.next() - last - delay, 2);
      last = stream.next();
      stream.change(
          DOORS,
          (door, friendly) -> {
            chosen[door]++;
            opened[0] += friendly ? 1 : 0;
            return true;
          });
    }

    double total = Arrays.stream(chosen).sum();
    assertThat(last / CHANGES).isCloseTo(delay, withinPercentage(1));
    assertThat(Math.sqrt(squares / CHANGES) / delay).isCloseTo(spread, withinPercentage(2));
    assertThat(total / CHANGES / DOORS).isCloseTo(impact, withinPercentage(1));
    assertThat(opened[0] / total).isCloseTo(friendliness, withinPercentage(1));
    Arrays.stream(chosen)
        .forEach(n -> assertThat(n / CHANGES).isCloseTo(impact, withinPercentage(6)));
  }

  @Test
  void drawsAgreeWithTheJdksSplitMix() {
    Draws ours = new Draws(42);
    SplittableRandom theirs = new SplittableRandom(42);

    for (int i = 0; i < 100; i++) {
      assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
    }
  }
}
