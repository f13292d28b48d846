package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.dataset.Observation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The measures that the paper lacks: times that count failures, and differences paired by map. */
class UncensoredMeasuresTest {
  private static final String TIMES =
      "agent,success,time,timeout\na,true,2,10\na,true,6,10\na,false,,10\na,false,,10\n";

  @Test
  void curveCountsFailuresAndEndsAtTheTimeout() throws IOException {
    assertThat(SolvedByTime.of(read(TIMES)).get(0).points())
        .contains(
            new SolvedByTime.Point(1.9, 0),
            new SolvedByTime.Point(2, 0.25),
            new SolvedByTime.Point(6, 0.5))
        .endsWith(new SolvedByTime.Point(10, 0.5));
  }

  @Test
  void failuresCountAtTheTimeout() throws IOException {
    Estimate mean =
        Mean.of(read(TIMES).values(Observation::cappedTime)).orElseThrow().interval().orElseThrow();
    // R: t.test(c(2, 6, 10, 10))
    assertThat(mean.value()).isEqualTo(7);
    assertThat(mean.low()).isCloseTo(0.9060764, within(1e-5));
  }

  @Test
  void onlyEpisodesWithTheSameInterferenceArePaired() throws IOException {
    Dataset data =
        read("agent,map,seed,success\na,m,1,0\nb,m,1,1\na,m,2,1\na,n,1,1\nb,n,1,1\nb,n,3,0\n");
    assertThat(Analysis.of(data).pairedSuccess())
        .containsExactly(
            new PairedBootstrap.Difference(new Pair("b", "a"), 2, 2, new Estimate(0.5, 0, 1)));
  }

  /** Each map favours one agent, so episodes that look independent would be far too sure. */
  @Test
  void intervalCoversTheTruthWhenEpisodesOnAMapAreAlike() throws IOException {
    var random = new Random(7);
    int covered = 0;
    for (int study = 0; study < 100; study++) {
      var csv = new StringBuilder("agent,map,seed,success\n");
      for (int map = 0; map < 25; map++) {
        double favour = random.nextDouble();
        for (int seed = 0; seed < 20; seed++) {
          csv.append("a," + map + "," + seed + "," + (random.nextDouble() < favour) + "\n");
          csv.append("b," + map + "," + seed + "," + (random.nextDouble() > favour) + "\n");
        }
      }
      var differences = PairedBootstrap.of(read(csv.toString()), row -> row.success() ? 1 : 0);
      covered += differences.get(0).estimate().excludesZero() ? 0 : 1;
    }
    assertThat(covered).isBetween(87, 99);
  }

  private static Dataset read(String csv) throws IOException {
    return DatasetFile.read(new BufferedReader(new StringReader(csv)), "test.csv");
  }
}
