package dev.replan.report.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.dataset.Headings;
import dev.replan.report.dataset.OutcomeKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulates pairs of runs, and counts how often the second is judged worse. */
class FalseAlarmTest {
  private static final int ROUNDS = Integer.getInteger("replan.rounds", 100);
  private static final Headings HEADINGS =
      new Headings(EnumSet.allOf(Column.class), List.of(), List.of(), List.of(), List.of());
  private static final FactorLevels LEVELS = new FactorLevels(Map.of("impact", 0.1));
  private static final double TIMEOUT = 30;

  /** How the second run differs from the first, although its agents are the same. */
  enum Noise {
    OTHER_SEEDS,
    OTHER_MAPS,
    /**
     * The same seeds on a machine up to twice as slow, which sends one episode in ten another way.
     */
    MEASURED
  }

  private record Layout(int agents, int classes, int maps, int repeats) {}

  private final SplittableRandom random = new SplittableRandom(1);

  @ParameterizedTest
  @CsvSource({
    "OTHER_SEEDS, 1, 1, 1, 30",
    "OTHER_SEEDS, 3, 3, 2, 8",
    "MEASURED, 1, 1, 1, 100",
    "MEASURED, 3, 3, 2, 8",
    "OTHER_MAPS, 2, 2, 8, 4"
  })
  void equalRunsAreSeldomJudgedWorse(Noise noise, int agents, int classes, int maps, int repeats) {
    int alarms = alarms(noise, new Layout(agents, classes, maps, repeats), 0);
    assertThat(alarms).isLessThanOrEqualTo(2 * ROUNDS / 100);
  }

  @ParameterizedTest
  @CsvSource({"OTHER_SEEDS, 1, 60, 8", "MEASURED, 1, 40, 1", "OTHER_MAPS, 20, 3, 12"})
  void aSlowerAgentIsFound(Noise noise, int maps, int repeats, double delay) {
    int alarms = alarms(noise, new Layout(1, 1, maps, repeats), delay);
    assertThat(alarms).isGreaterThan(ROUNDS / 2);
  }

  private int alarms(Noise noise, Layout layout, double delay) {
    int alarms = 0;
    for (int round = 0; round < ROUNDS; round++) {
      List<EpisodeRow> before = new ArrayList<>();
      List<EpisodeRow> after = new ArrayList<>();
      double machine = noise == Noise.MEASURED ? Math.pow(2, random.nextDouble(-1, 1)) : 1;
      for (int map = 0; map < layout.classes() * layout.maps(); map++) {
        for (int agent = 0; agent < layout.agents(); agent++) {
          double hardness = random.nextDouble(5, 20);
          double next = noise == Noise.OTHER_MAPS ? random.nextDouble(5, 20) : hardness;
          for (int repeat = 1; repeat <= layout.repeats(); repeat++) {
            double time = hardness * (1 + random.nextExponential() / 2);
            double again =
                noise == Noise.MEASURED && random.nextInt(10) > 0
                    ? time
                    : next * (1 + random.nextExponential() / 2);
            String worlds = "c" + map % layout.classes();
            long seed = 1_000_000L * (map + 1) + repeat;
            var old = new EpisodeRow.Circumstances(worlds, "m" + map, LEVELS, TIMEOUT, "r" + map);
            var now =
                noise == Noise.OTHER_MAPS
                    ? new EpisodeRow.Circumstances(
                        worlds, "m" + map, LEVELS, TIMEOUT, "other" + map)
                    : old;
            before.add(row(agent, new EpisodeRow.Trial(old, seed, repeat), time, thinking(noise)));
            after.add(
                row(
                    agent,
                    new EpisodeRow.Trial(now, noise == Noise.MEASURED ? seed : seed + 5000, repeat),
                    again + delay,
                    machine * thinking(noise)));
          }
        }
      }
      alarms += new RunComparison(run(before), run(after), List.of()).isWorse() ? 1 : 0;
    }
    return alarms;
  }

  private double thinking(Noise noise) {
    return noise == Noise.MEASURED ? random.nextDouble(0.2, 0.4) : 0.01 * random.nextInt(1, 5);
  }

  private static EpisodeRow row(int agent, EpisodeRow.Trial trial, double acting, double thinking) {
    double time = acting + thinking;
    boolean won = time < TIMEOUT;
    return new EpisodeRow(
        -1,
        "a" + agent,
        trial,
        won ? OutcomeKind.SUCCESS : OutcomeKind.TIMEOUT,
        won ? time : Double.NaN,
        Math.min(time, TIMEOUT),
        1,
        new EpisodeRow.Thinking(thinking, 1, 0, 0, 0, 0),
        Map.of());
  }

  private static ComparedRun run(List<EpisodeRow> rows) {
    return new ComparedRun(Path.of("run"), Dataset.of(rows, HEADINGS), Optional.empty());
  }
}
