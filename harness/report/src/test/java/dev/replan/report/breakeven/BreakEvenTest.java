package dev.replan.report.breakeven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.dataset.Headings;
import dev.replan.report.dataset.OutcomeKind;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class BreakEvenTest {
  private static final List<Double> LATENCIES = List.of(0.0, 0.1, 0.3, 1.0, 3.0, 10.0);
  private static final Ladder LADDER = new Ladder("goap", LATENCIES, "greedy");

  /** The max-min formula for an isotonic fit is slow, but has nothing in common with pooling. */
  @Test
  void fitAgreesWithTheMaxMinFormula() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      double[] values = random.ints(1 + round % 9, -5, 6).asDoubleStream().toArray();
      double[] expected = new double[values.length];
      for (int i = 0; i < values.length; i++) {
        expected[i] = Double.POSITIVE_INFINITY;
        for (int from = 0; from <= i; from++) {
          double most = Double.NEGATIVE_INFINITY;
          for (int to = i; to < values.length; to++) {
            most = Math.max(most, Arrays.stream(values, from, to + 1).average().orElseThrow());
          }
          expected[i] = Math.min(expected[i], most);
        }
      }
      assertThat(Crossing.neverRising(values)).containsExactly(expected, within(1e-12));
    }
  }

  @Test
  void crossingIsInterpolatedAndNamesTheEnds() {
    assertThat(crossing(3, 3, 3, 1, -1, -2)).isCloseTo(Math.sqrt(3), within(1e-12));
    assertThat(crossing(1, -3, -3, -3, -3, -3)).isCloseTo(0.025, within(1e-12));
    assertThat(crossing(5, -1, 5, 0, 0, 0)).isCloseTo(1, within(1e-12));
    assertThat(crossing(0, 0, 0, 0, 0, 0)).isZero();
    assertThat(crossing(0, 1, 0, 0, 0, 0)).isZero();
    assertThat(crossing(5, 4, 3, 2, 1, 1)).isInfinite();
  }

  @Test
  void intervalCoversTheTruthAndIsNotVacuous() {
    int covered = 0;
    int narrow = 0;
    for (int seed = 0; seed < 40; seed++) {
      // The planning agent's chance falls to the rival's 0.5 at exactly 0.6 s.
      Dataset episodes = simulate(seed, latency -> 1 / (1 + latency / 0.6), 10);
      Estimate latency = find(episodes).orElseThrow().interval().orElseThrow();
      covered += latency.low() <= 0.6 && 0.6 <= latency.high() ? 1 : 0;
      narrow += latency.high() < 10 * latency.low() ? 1 : 0;
    }
    assertThat(covered).isGreaterThanOrEqualTo(38);
    assertThat(narrow).isGreaterThanOrEqualTo(32);
  }

  @Test
  void alwaysNeedsALatencyAsLongAsTheTimeout() {
    assertThat(find(simulate(1, latency -> 1, 10)).orElseThrow())
        .matches(
            found ->
                found.outlastsTimeout() && Double.isInfinite(found.interval().orElseThrow().low()));
    assertThat(find(simulate(1, latency -> 1, 11)).orElseThrow().outlastsTimeout()).isFalse();
  }

  @Test
  void estimateNeverExceedsTheTimeout() {
    Dataset episodes = simulate(1, latency -> latency < 4 ? 1 : 0, 4);

    assertThat(find(episodes).orElseThrow().interval().orElseThrow().high()).isBetween(3.0, 4.0);
  }

  @Test
  void orderOfRowsAndUnfinishedTrialsChangeNothing() {
    Dataset episodes = simulate(2, latency -> 1 / (1 + latency), 10);
    List<EpisodeRow> rows = new ArrayList<>(episodes.rows());
    rows.add(row("goap@0ms", 0, 999, true, 10));
    rows.add(row("greedy", 0, 998, false, 10));
    Collections.shuffle(rows, new Random(3));

    Estimate expected = find(episodes).orElseThrow().interval().orElseThrow();
    Estimate found = find(dataset(rows)).orElseThrow().interval().orElseThrow();

    assertThat(new double[] {found.value(), found.low(), found.high()})
        .containsExactly(
            new double[] {expected.value(), expected.low(), expected.high()}, within(1e-6));
  }

  @Test
  void ladderIsRecognisedByItsNames() {
    assertThat(Ladder.among(List.of("a@b@2s", "x@1s", "a@b@0ms", "a@b@0.5ms")))
        .contains(new Ladder("a@b", List.of(0.0, 0.0005, 2.0), "x@1s"));
    assertThat(Ladder.among(List.of("goap@0ms", "goap@1s", "greedy", "random"))).isEmpty();
    assertThat(Ladder.among(List.of("goap@1s", "goap@2s", "greedy"))).isEmpty();
    assertThat(Ladder.among(List.of("goap", "greedy"))).isEmpty();
  }

  private static double crossing(double... leads) {
    return Crossing.of(LATENCIES, leads);
  }

  private static Dataset simulate(int seed, DoubleUnaryOperator chance, double timeout) {
    Random random = new Random(seed * 7919L);
    List<EpisodeRow> rows = new ArrayList<>();
    for (int trial = 0; trial < 300; trial++) {
      rows.add(row("greedy", trial % 10, trial, random.nextDouble() < 0.5, timeout));
      for (double latency : LATENCIES) {
        boolean won = random.nextDouble() < chance.applyAsDouble(latency);
        rows.add(row(LADDER.rung(latency), trial % 10, trial, won, timeout));
      }
    }
    return dataset(rows);
  }

  private static EpisodeRow row(String agent, int map, long seed, boolean won, double timeout) {
    var circumstances =
        new EpisodeRow.Circumstances(
            "class", "map-" + map, new FactorLevels(Map.of()), timeout, "");
    return new EpisodeRow(
        -1,
        agent,
        new EpisodeRow.Trial(circumstances, seed, 0),
        won ? OutcomeKind.SUCCESS : OutcomeKind.TIMEOUT,
        1,
        1,
        0,
        new EpisodeRow.Thinking(0, 0, 0, 0, 0, 0),
        Map.of());
  }

  private static Dataset dataset(List<EpisodeRow> rows) {
    return Dataset.of(
        rows, new Headings(Set.of(Column.MAP), List.of(), List.of(), List.of(), List.of()));
  }

  private static Optional<BreakEven> find(Dataset episodes) {
    return BreakEven.of(LADDER, new Contest(episodes));
  }
}
