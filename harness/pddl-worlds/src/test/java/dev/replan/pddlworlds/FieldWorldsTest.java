package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.Setting;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.optimal.OptimalAgent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's tasks, with chances that were found by listing every state. */
@EnabledIfSystemProperty(named = "replan.shared", matches = ".+")
class FieldWorldsTest {
  private static final Path FOLDER =
      Path.of(System.getProperty("replan.shared", ""), "pddl/chance");
  private static final int EPISODES = 300;
  private static final double TIMEOUT = 20_000;

  @TestFactory
  Stream<DynamicTest> theReferenceTheHybridAndAReplannerWinAsOftenAsExpected() throws IOException {
    List<String> rows = Files.readAllLines(FOLDER.resolve("expected.csv"));
    assertThat(rows).hasSizeGreaterThan(1);
    return rows.stream()
        .skip(1)
        .map(row -> DynamicTest.dynamicTest(row, () -> check(row.split(",", -1))));
  }

  @Test
  void theHybridCrossesATriangleThatIsTooLargeToList() {
    World world = load("triangle-tire/p08.pddl", Map.of());

    assertThat(SmallWorlds.play(world, SmallWorlds.hybrid(), Interference.NONE, TIMEOUT, 10))
        .allMatch(EpisodeResult::success);
  }

  @ParameterizedTest
  @ValueSource(strings = {"problem", "problem-2", "problem-4"})
  void theHybridOutlivesPerestroika(String problem) {
    World world = load("perestroika/" + problem + ".pddl", Map.of("gaps", "fixed"));
    Interference condition = new Interference(1, 0.5, 0.5);

    assertThat(
            SmallWorlds.successRate(
                SmallWorlds.play(world, SmallWorlds.hybrid(), condition, 1000, 20)))
        .isGreaterThanOrEqualTo(0.95);
  }

  private static World load(String task, Map<String, String> rules) {
    return new PddlKind()
        .load(Setting.of(Map.of("pddl", FOLDER.resolve(task), "rules", rules)), "c", 1)
        .get(0);
  }

  private static void check(String[] row) {
    World world = load(row[0], Map.of());
    double best = Double.parseDouble(row[1]);
    double low = Double.parseDouble(row[2]);
    double high = Double.parseDouble(row[3]);
    OptimalAgent optimal = new OptimalAgent();
    assertThat(optimal.foresee(world, Interference.NONE, TIMEOUT).get("best_chance"))
        .isCloseTo(best, within(1e-6));
    assertThat(rate(world, Player.of(optimal)))
        .isCloseTo(best, within(SmallWorlds.noise(best, EPISODES)));
    assertThat(rate(world, SmallWorlds.hybrid()))
        .isCloseTo(best, within(SmallWorlds.noise(best, EPISODES)));
    assertThat(rate(world, SmallWorlds.freeThinker("goap-optimal")))
        .isBetween(
            low - SmallWorlds.noise(low, EPISODES), high + SmallWorlds.noise(high, EPISODES));
  }

  private static double rate(World world, Player player) {
    return SmallWorlds.successRate(
        SmallWorlds.play(world, player, Interference.NONE, TIMEOUT, EPISODES));
  }
}
