package dev.replan.report.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.statistics.Estimate;
import dev.replan.report.study.Prediction.Observation;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PredictionTest {
  /**
   * The fitted points (0, 0), (1, 2), (2, 1) give y = 0.5 + 0.5x and the mean 1. At the others the
   * line misses by 0.5, 0 and 1, and the mean by 1, 1 and 0.5.
   */
  @Test
  void agreesWithACalculationByHand() {
    Prediction line = Prediction.of(points(0, 0, 0, 0, 1, 2, 3, 2, 2, 1, 2, 0.5));

    assertThat(line.intercept()).isCloseTo(0.5, within(1e-9));
    assertThat(line.slope()).isCloseTo(0.5, within(1e-9));
    assertThat(line.fit()).isCloseTo(0.25, within(1e-9));
    assertThat(line.error()).isCloseTo(Math.sqrt(1.25 / 3), within(1e-9));
    assertThat(line.errorOfMean()).isCloseTo(Math.sqrt(2.25 / 3), within(1e-9));
    assertThat(line.skill().value()).isCloseTo(1 - 1.25 / 2.25, within(1e-9));
  }

  @Test
  void perfectFitThatFailsOnTheOtherHalfHasNoSkill() {
    Prediction line = Prediction.of(points(0, 0, 0, 2, 1, 1, 0.5, 1.5, 2, 2, 2, 0));

    assertThat(line.fit()).isCloseTo(1, within(1e-9));
    assertThat(line.skill().high()).isNegative();
  }

  @Test
  void propertyThatDoesNotVaryPredictsTheMean() {
    Prediction line = Prediction.of(points(1, 0, 1, 1, 1, 2, 1, 1));

    assertThat(line.at(7)).isEqualTo(1);
    assertThat(line.skill()).isEqualTo(new Estimate(0, 0, 0));
  }

  @Test
  void intervalSeldomFindsSkillInNoiseAndFindsAStrongTrend() {
    Random random = new Random(5);

    assertThat(skilled(random, 0)).isLessThanOrEqualTo(2);
    assertThat(skilled(random, 3)).isGreaterThanOrEqualTo(18);
  }

  private static long skilled(Random random, double slope) {
    return Stream.generate(
            () ->
                Stream.generate(random::nextGaussian)
                    .limit(46)
                    .map(x -> new Observation(x, slope * x + random.nextGaussian()))
                    .toList())
        .limit(20)
        .filter(domains -> Prediction.of(domains).skill().low() > 0)
        .count();
  }

  private static List<Observation> points(double... pairs) {
    return IntStream.range(0, pairs.length / 2)
        .mapToObj(i -> new Observation(pairs[2 * i], pairs[2 * i + 1]))
        .toList();
  }
}
