package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.dataset.EpisodeRow;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.api.Test;

/** The measures that the paper lacks: times that count failures. */
class UncensoredMeasuresTest {
  private static final String TIMES =
      "agent,success,time,timeout\na,true,2,10\na,true,6,10\na,false,,10\na,false,,10\n";

  @Test
  void curveCountsFailuresAndEndsAtTheTimeout() throws IOException {
    assertThat(SolvedByTime.of(read(TIMES)).get(0).points())
        .contains(
            new SolvedByTime.CurvePoint(1.9, 0),
            new SolvedByTime.CurvePoint(2, 0.25),
            new SolvedByTime.CurvePoint(6, 0.5))
        .endsWith(new SolvedByTime.CurvePoint(10, 0.5));
  }

  @Test
  void failuresCountAtTheTimeout() throws IOException {
    Estimate mean =
        Mean.ofTime(read(TIMES), EpisodeRow::cappedTime).orElseThrow().interval().orElseThrow();
    // R: t.test(c(2, 6, 10, 10))
    assertThat(mean.value()).isEqualTo(7);
    assertThat(mean.low()).isCloseTo(0.9060764, within(1e-5));
  }

  private static Dataset read(String csv) throws IOException {
    return DatasetFile.read(new BufferedReader(new StringReader(csv)), "test.csv");
  }
}
