package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.EpisodeRow.Circumstances;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.dataset.Headings;
import dev.replan.report.dataset.OutcomeKind;
import dev.replan.report.statistics.model.MapTest;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Simulates classes of maps, and counts how often a winner is named. */
class ErrorRateTest {
  private static final int CLASSES = 1500;
  private static final Headings HEADINGS =
      new Headings(EnumSet.noneOf(Column.class), List.of(), List.of(), List.of(), List.of());
  private static final EpisodeRow.Thinking IDLE = new EpisodeRow.Thinking(0, 0, 0, 0, 0, 0);

  /** How far a map favours one agent. Every kind averages 0, so the agents are equally good. */
  enum Favour {
    NONE(random -> 0),
    NORMAL(random -> 0.3 * random.nextGaussian()),
    UNIFORM(random -> 2 * random.nextDouble() - 1),
    EITHER_AGENT(random -> random.nextBoolean() ? 0.6 : -0.6),
    ALL_OR_NOTHING(random -> random.nextInt(3) - 1),
    SKEWED(random -> 0.2 * (random.nextExponential() - 1)),
    FEW_BUT_STRONG(random -> random.nextInt(3) == 0 ? 0.4 : -0.2);

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    final ToDoubleFunction<SplittableRandom> draw;

    Favour(ToDoubleFunction<SplittableRandom> draw) {
      this.draw = draw;
    }
  }

  @ParameterizedTest
  @EnumSource(Favour.class)
  void equalAgentsWithFavouriteMapsSeldomHaveAWinner(Favour favour) {
    for (int maps : new int[] {5, 8, 30}) {
      var random = new SplittableRandom(maps);
      int named = 0;
      for (int round = 0; round < CLASSES; round++) {
        List<MapTest.Span> spans = new ArrayList<>();
        for (int map = 0; map < maps; map++) {
          double chance = (1 + favour.draw.applyAsDouble(random)) / 2;
          double lead = (wins(random, chance) - wins(random, 1 - chance)) / 20.0;
          spans.add(new MapTest.Span(lead, lead));
        }
        named += new MapTest(spans, 1 / 20.0).p() < Verdicts.LEVEL ? 1 : 0;
      }
      // Five maps all favour the same agent once in 16 times, which no test can tell from a lead.
      double limit = favour == Favour.EITHER_AGENT && maps == 5 ? 0.075 : 0.055;

      assertThat((double) named / CLASSES).as("%s maps", maps).isLessThan(limit);
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 5", "2, 8", "2, 30", "6, 8"})
  void theWholeAnalysisKeepsTheRateWithAnyNumberOfAgents(int agents, int maps) {
    var random = new SplittableRandom(1);
    int named = 0;
    for (int round = 0; round < 200; round++) {
      List<EpisodeRow> rows = new ArrayList<>();
      for (int map = 0; map < maps; map++) {
        for (int agent = 0; agent < agents; agent++) {
          double chance = random.nextDouble();
          for (int seed = 0; seed < 10; seed++) {
            rows.add(row("agent " + agent, map, seed, random.nextDouble() < chance));
          }
        }
      }
      named += verdicts(rows).all().stream().anyMatch(v -> v.winner().isPresent()) ? 1 : 0;
    }

    assertThat(named).isLessThanOrEqualTo(10);
  }

  @Test
  void aLeadOfFivePointsIsFoundWhereOneAgentWinsAllThatTheOtherWins() {
    var random = new SplittableRandom(2);
    int found = 0;
    for (int round = 0; round < 100; round++) {
      List<EpisodeRow> rows = new ArrayList<>();
      for (int map = 0; map < 20; map++) {
        double chance = 0.1 + 0.8 * random.nextDouble();
        for (int seed = 0; seed < 20; seed++) {
          double luck = random.nextDouble();
          rows.add(row("better", map, seed, luck < chance + 0.05));
          rows.add(row("worse", map, seed, luck < chance));
        }
      }
      found += verdicts(rows).beats("better", "worse") ? 1 : 0;
    }

    assertThat(found).isGreaterThanOrEqualTo(97);
  }

  private static int wins(SplittableRandom random, double chance) {
    int wins = 0;
    for (int episode = 0; episode < 20; episode++) {
      wins += random.nextDouble() < chance ? 1 : 0;
    }
    return wins;
  }

  private static Verdicts verdicts(List<EpisodeRow> rows) {
    return new Contest(Dataset.of(rows, HEADINGS)).success();
  }

  private static EpisodeRow row(String agent, int map, int seed, boolean won) {
    var circumstances = new Circumstances("", "m" + map, new FactorLevels(Map.of()), 10, "");
    var trial = new EpisodeRow.Trial(circumstances, seed, 0);
    OutcomeKind ending = won ? OutcomeKind.SUCCESS : OutcomeKind.TIMEOUT;
    return new EpisodeRow(-1, agent, trial, ending, 1, 1, 0, IDLE, Map.of());
  }
}
