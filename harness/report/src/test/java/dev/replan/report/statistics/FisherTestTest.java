package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.replan.report.statistics.model.FisherTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FisherTestTest {
  /** The values are those of SciPy's fisher_exact. */
  @ParameterizedTest
  @CsvSource({
    "3, 4, 1, 4, 0.4857143",
    "1, 10, 11, 14, 0.002759456",
    "0, 9, 9, 9, 4.113534e-05",
    "400, 900, 450, 880, 0.005108058"
  })
  void matchesSciPy(int won, int of, int otherWon, int otherOf, double p) {
    assertThat(FisherTest.p(won, of, otherWon, otherOf)).isCloseTo(p, withinPercentage(0.001));
  }
}
