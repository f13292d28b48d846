package dev.replan.report.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource({"0, p < 0.001", "0.0314, p = 0.031", "0.9996, p > 0.999", "1, p > 0.999"})
  void aSentenceNeverRoundsAPValueToAnEnd(double p, String clause) {
    assertThat(Numbers.pClause(p)).isEqualTo(clause);
  }
}
