package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.dataset.Headings;
import dev.replan.report.dataset.OutcomeKind;
import dev.replan.report.statistics.model.MapTest;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Simulates runs of the sizes that open verdicts advise, and counts how often they name the winner.
 */
class OutlookTest {
  private static final int PILOTS = 40;
  private static final int FOLLOW_UPS = 10;
  private static final Headings HEADINGS =
      new Headings(EnumSet.noneOf(Column.class), List.of(), List.of(), List.of(), List.of());
  private static final EpisodeRow.Thinking IDLE = new EpisodeRow.Thinking(0, 0, 0, 0, 0, 0);

  private final SplittableRandom random = new SplittableRandom(1);

  @ParameterizedTest
  @CsvSource({
    "8, 10, 0, true",
    "8, 10, 0.2, true",
    "8, 40, 0.2, true",
    "20, 4, 0.1, true",
    "20, 1, 0, true",
    "12, 10, 0.1, false"
  })
  void whatIsAdvisedFindsTheDifferenceAboutFourTimesInFive(
      int maps, int repeats, double spread, boolean shared) {
    List<Double> asRun = new ArrayList<>();
    List<Double> byMaps = new ArrayList<>();
    List<Double> byRepeats = new ArrayList<>();
    while (byMaps.size() < PILOTS) {
      for (Outlook outlook : contest(maps, repeats, 0.12, spread, shared).outlooks()) {
        outlook.detectable().ifPresent(size -> asRun.add(power(maps, repeats, size, spread)));
        // Tiny targets take runs that are too large to simulate here.
        if (outlook.target() > 0.05) {
          byMaps.add(power(outlook.mapsNeeded().orElseThrow(), repeats, outlook.target(), spread));
          outlook
              .repeatsNeeded()
              .ifPresent(more -> byRepeats.add(power(maps, more, outlook.target(), spread)));
        }
      }
    }
    assertThat(mean(asRun)).isBetween(0.7, 0.95);
    assertThat(mean(byMaps)).isBetween(0.7, 0.95);
    if (spread == 0 && repeats > 1) {
      assertThat(byRepeats).hasSizeGreaterThan(PILOTS / 3);
      assertThat(mean(byRepeats)).isBetween(0.7, 1.0);
    } else if (repeats == 40) {
      assertThat(byRepeats).as("advice to repeat, where maps disagree").hasSizeLessThan(PILOTS / 4);
    }
  }

  @Test
  void tooFewMapsNeedMapsWhateverTheLead() {
    Outlook outlook = contest(2, 50, 0.9, 0, true).outlooks().get(0);

    assertThat(outlook.detectable()).isEmpty();
    assertThat(outlook.mapsNeeded()).hasValue(PairedLead.FEWEST_MAPS);
    assertThat(outlook.repeatsNeeded()).isEmpty();
  }

  @Test
  void aSettledVerdictNeedsNothing() {
    assertThat(contest(10, 20, 0.9, 0, true).outlooks()).isEmpty();
  }

  private Contest contest(int maps, int repeats, double lead, double spread, boolean shared) {
    List<EpisodeRow> rows = new ArrayList<>();
    for (int map = 0; map < maps; map++) {
      double chance = (1 + lead + spread * random.nextGaussian()) / 2;
      var circumstances =
          new EpisodeRow.Circumstances("", "m" + map, new FactorLevels(Map.of()), 10, "");
      for (int seed = 0; seed < repeats; seed++) {
        rows.add(row("a", new EpisodeRow.Trial(circumstances, seed, 0), chance));
        rows.add(
            row(
                "b",
                new EpisodeRow.Trial(circumstances, shared ? seed : -1 - seed, 0),
                1 - chance));
      }
    }
    return new Contest(Dataset.of(rows, HEADINGS));
  }

  private EpisodeRow row(String agent, EpisodeRow.Trial trial, double chance) {
    OutcomeKind ending = random.nextDouble() < chance ? OutcomeKind.SUCCESS : OutcomeKind.TIMEOUT;
    return new EpisodeRow(-1, agent, trial, ending, 1, 1, 0, IDLE, Map.of());
  }

  private double power(int maps, int repeats, double lead, double spread) {
    int found = 0;
    for (int run = 0; run < FOLLOW_UPS; run++) {
      List<MapTest.Span> spans = new ArrayList<>();
      for (int map = 0; map < maps; map++) {
        double chance = (1 + lead + spread * random.nextGaussian()) / 2;
        double sum = 0;
        for (int repeat = 0; repeat < repeats; repeat++) {
          sum += (random.nextDouble() < chance ? 1 : 0) - (random.nextDouble() > chance ? 1 : 0);
        }
        spans.add(new MapTest.Span(sum / repeats, sum / repeats));
      }
      found += new MapTest(spans, 1.0 / repeats).p() < Verdicts.LEVEL ? 1 : 0;
    }
    return (double) found / FOLLOW_UPS;
  }

  private static double mean(List<Double> values) {
    return values.stream().mapToDouble(value -> value).average().orElse(Double.NaN);
  }
}
