package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.Setting;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.optimal.OptimalAgent;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NumericWorldTest {
  private static final String TANK =
      """
      (:predicates (open) (sealed)) (:functions (level))
      (:action unlock :effect (open))
      (:action pump :precondition (and (open) (< (level) 1)) :effect %s)
      (:action drain :precondition (> (level) 0) :effect (decrease (level) 0.1))
      (:action seal :precondition (= (level) 0.3) :effect (sealed))
      (:event leak :precondition (> (level) 0) :effect (decrease (level) 0.1))
      (:event rain :precondition (< (level) 0.2) :effect (assign (level) 0.2))
      """;
  private static final String CERTAIN = TANK.formatted("(increase (level) 0.1)");
  private static final String CHANCY = TANK.formatted("(probabilistic 0.5 (increase (level) 0.1))");
  private static final String START = "(:init (= (level) 0)) (:goal (sealed))";

  @Test
  void plannersAndTheGreedyAgentCountTheirWay() {
    World world = SmallWorlds.of(CERTAIN, START, "");
    Player greedy = Player.of(new GreedyActionAgent().configure(Setting.of(Map.of("noise", 0))));
    for (Player player :
        List.of(SmallWorlds.freeThinker("goap"), SmallWorlds.freeThinker("goap-optimal"), greedy)) {
      assertThat(
              SmallWorlds.successRate(SmallWorlds.play(world, player, Interference.NONE, 5.5, 5)))
          .isEqualTo(1);
      assertThat(
              SmallWorlds.successRate(SmallWorlds.play(world, player, Interference.NONE, 4.5, 5)))
          .isZero();
    }
  }

  @Test
  void theBestChanceUnderChanceAndEventsIsWhatTheSimulationGives() {
    World world = SmallWorlds.of(CHANCY, START, "rules: {gaps: fixed}");
    // Three of four pumps must work.
    assertThat(new OptimalAgent().foresee(world, Interference.NONE, 6).get("best_chance"))
        .isCloseTo(5.0 / 16, within(1e-6));
    Interference weather = new Interference(1.5, 1, 0.5);
    double chance = new OptimalAgent().foresee(world, weather, 6).get("best_chance");
    List<EpisodeResult> results =
        SmallWorlds.play(world, Player.of(new OptimalAgent()), weather, 6, 1000);
    assertThat(SmallWorlds.successRate(results))
        .isCloseTo(chance, within(SmallWorlds.noise(chance, 1000)));
  }
}
