package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.statistics.model.SignFlipTest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SignFlipTestTest {
  @Test
  void differencesOfOneSizeGiveTheBinomialTail() {
    double[] differences =
        IntStream.range(0, 30).mapToDouble(i -> i < 15 ? 100 : i < 20 ? -100 : 0).toArray();

    // 1 + 20 + 190 + 1140 + 4845 + 15504 of the 2^20 ways have at most five signs against.
    assertThat(SignFlipTest.oneSided(differences)).isCloseTo(21_700.0 / (1 << 20), within(1e-12));
  }

  @Test
  void fewDifferencesAreCountedOut() {
    assertThat(SignFlipTest.oneSided(new double[] {-4, -2, 1})).isEqualTo(2.0 / 8);
    assertThat(SignFlipTest.oneSided(new double[] {0, 0})).isEqualTo(1);
  }

  @Test
  void manyDifferencesAreNearTheSignedRankTable() {
    // Ranks 1 to 20 with 43 against: Wilcoxon's exact one-sided p is 0.0096.
    double[] ranks =
        IntStream.rangeClosed(1, 20)
            .mapToDouble(rank -> rank == 20 || rank == 19 || rank == 4 ? -rank : rank)
            .toArray();

    assertThat(SignFlipTest.oneSided(ranks)).isBetween(0.0096, 0.012);
  }
}
