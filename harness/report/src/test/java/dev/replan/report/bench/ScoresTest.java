package dev.replan.report.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.lab.bench.Attempt;
import dev.replan.lab.bench.Attempt.Outcome;
import dev.replan.lab.bench.BenchRequest;
import dev.replan.lab.bench.BenchTask;
import dev.replan.lab.bench.KnownCosts;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.report.figure.Panel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScoresTest {
  private final Attempt quick = attempt("a", Outcome.SOLVED, 0.02, 8);
  private final Attempt slow = attempt("b", Outcome.SOLVED, 10, 0);
  private final Attempt late = attempt("c", Outcome.OUT_OF_TIME, 100, 0);

  @Test
  void theAgileScoreFallsWithTheLogarithmOfTime() {
    Scores scores = scores(Map.of());
    assertThat(scores.agile(quick)).isEqualTo(1);
    assertThat(scores.agile(slow)).isCloseTo(0.5, within(1e-12));
    assertThat(scores.agile(late)).isZero();
  }

  @Test
  void qualityIsAgainstTheLowerOfKnownAndFound() {
    assertThat(scores(Map.of("a", 6.0)).quality(quick)).isEqualTo(0.75);
    assertThat(scores(Map.of("a", 9.0)).quality(quick)).isEqualTo(1);
    assertThat(scores(Map.of("a", 9.0)).belowKnownCost()).containsExactly(quick);
    assertThat(scores(Map.of("a", 0.0)).excess(quick)).isEmpty();
    assertThat(scores(Map.of()).quality(slow)).as("a free plan").isEqualTo(1);
    assertThat(scores(Map.of("c", 3.0)).quality(late)).isZero();
  }

  @Test
  void theCurveStepsAtEachPlanAndRunsToTheLimit() {
    Panel.Curves panel = (Panel.Curves) SolvedCurves.of(scores(Map.of())).panels().get(0);
    assertThat(panel.curves().get(0).x()).containsExactly(0.01, 0.02, 10.0, 100.0);
    assertThat(panel.curves().get(0).y()).containsExactly(0.0, 1.0, 2.0, 2.0);
  }

  @Test
  void underACpuLimitTheAgileScoreGoesByCpuTime() {
    assertThat(scores(Map.of(), Optional.of(Duration.ofSeconds(125)), List.of(slow)).agile(slow))
        .isCloseTo(2.0 / 3, within(1e-12));
  }

  @Test
  void aMetricToMaximiseIsBestWhereHighest() {
    Attempt plan =
        new Attempt("a", "p", Outcome.SOLVED, quick.time(), 6, true, 1, Effort.NONE, "", "");
    assertThat(scores(Map.of("a", 8.0), Optional.empty(), List.of(plan)).quality(plan))
        .isEqualTo(0.75);
    assertThat(scores(Map.of("a", 5.0), Optional.empty(), List.of(plan)).belowKnownCost())
        .containsExactly(plan);
  }

  private Scores scores(Map<String, Double> known) {
    return scores(known, Optional.empty(), List.of(quick, slow, late));
  }

  private static Scores scores(
      Map<String, Double> known, Optional<Duration> cpuLimit, List<Attempt> attempts) {
    Path none = Path.of("");
    return new Scores(
        new BenchRequest(
            attempts.stream().map(each -> new BenchTask(each.task(), none, none)).toList(),
            List.of(
                new BenchRequest.Contender(
                    "p",
                    new GoapPlanner(),
                    "",
                    () -> {
                      throw new AssertionError("scoring runs nothing");
                    })),
            Budget.unlimited().withTime(Duration.ofSeconds(100)),
            cpuLimit,
            new KnownCosts(known),
            none,
            false,
            false),
        attempts);
  }

  private static Attempt attempt(String task, Outcome outcome, double seconds, double cost) {
    return new Attempt(
        task,
        "p",
        outcome,
        new Attempt.Seconds(seconds, seconds / 2),
        cost,
        false,
        1,
        Effort.NONE,
        "",
        "");
  }
}
