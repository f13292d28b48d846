package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Player;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds {@code hybrid} against the exact optimum in worlds with chance. */
class HybridOddsTest {
  private static final int PLACES = 7;
  private static final int TOOLS = 2;
  private static final int TASKS = 25;
  private static final int EPISODES = 120;
  private static final double TIMEOUT = 2000;

  @Test
  void winsAsOftenAsIsPossibleOnRandomTasks() {
    double shortfall = 0;
    double leadOverReplanning = 0;
    for (int seed = 0; seed < TASKS; seed++) {
      World world = randomWorld(new Random(seed));
      double best = OptimalAgentTest.best(world, Interference.NONE, TIMEOUT);
      double rate = rate(world, SmallWorlds.hybrid(), TIMEOUT, EPISODES);
      assertThat(rate)
          .as("task %d", seed)
          .isCloseTo(best, within(SmallWorlds.noise(best, EPISODES) + 0.01));
      shortfall += (best - rate) / TASKS;
      leadOverReplanning +=
          (rate - rate(world, SmallWorlds.hybrid("odds"), TIMEOUT, EPISODES)) / TASKS;
    }
    assertThat(shortfall).isLessThan(0.03);
    assertThat(leadOverReplanning).isGreaterThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.5, 2.5, 3.5, 1000})
  void takesTheRiskOnlyWhenTimeRunsOut(double timeout) {
    World world = SmallWorlds.of(OptimalAgentTest.ROADS, OptimalAgentTest.START, "");
    double best = OptimalAgentTest.best(world, Interference.NONE, timeout);

    assertThat(rate(world, SmallWorlds.hybrid(), timeout, 1000))
        .isCloseTo(best, within(SmallWorlds.noise(best, 1000)));
  }

  private static double rate(World world, Player player, double timeout, int episodes) {
    return SmallWorlds.successRate(
        SmallWorlds.play(world, player, Interference.NONE, timeout, episodes));
  }

  /** Places with ways that may lead astray or nowhere. Some use up a tool that lies elsewhere. */
  private static World randomWorld(Random random) {
    StringBuilder domain = new StringBuilder("(:predicates");
    for (int i = 0; i < PLACES; i++) {
      domain.append(" (at%d) (has%d) (lies%d)".formatted(i, i, i));
    }
    domain.append(")");
    for (int tool = 0; tool < TOOLS; tool++) {
      domain.append(
          ("(:action take%1$d :precondition (and (at%2$d) (lies%1$d))"
                  + " :effect (and (has%1$d) (not (lies%1$d))))")
              .formatted(tool, random.nextInt(PLACES - 1)));
    }
    for (int way = 0; way < 3 * (PLACES - 1); way++) {
      int from = way / 3;
      String tool = way % 3 == 2 ? "(has%d)".formatted(random.nextInt(TOOLS)) : "(at" + from + ")";
      int chance = 2 + random.nextInt(8);
      int astray = random.nextBoolean() ? 10 - chance : random.nextInt(10 - chance);
      domain.append(
          ("(:action go%d :precondition (and (at%2$d) %3$s) :effect (and (not (at%2$d)) (not %3$s)"
                  + " (probabilistic %4$d/10 (at%5$d) %6$d/10 (at%7$d))))")
              .formatted(
                  way,
                  from,
                  tool,
                  chance,
                  way % 3 == 0 ? from + 1 : random.nextInt(PLACES),
                  astray,
                  random.nextInt(from + 1)));
    }
    return SmallWorlds.of(
        domain.toString(),
        "(:init (at0) (lies0) (lies1)) (:goal (at%d))".formatted(PLACES - 1),
        "");
  }
}
