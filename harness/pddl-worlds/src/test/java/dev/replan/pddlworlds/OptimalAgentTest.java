package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.InputException;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.optimal.OptimalAgent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptimalAgentTest {
  static final String ROADS =
      """
      (:predicates (home) (half) (won))
      (:action dash :precondition (home) :effect (and (not (home)) (probabilistic 0.7 (won))))
      (:action walk :precondition (home) :effect (probabilistic 0.5 (and (not (home)) (half))))
      (:action arrive :precondition (half) :effect (won))
      """;
  static final String START = "(:init (home)) (:goal (won))";

  /** Events that get in each other's way, so that their order within a change matters. */
  private static final String FERRY =
      """
      (:predicates (near) (aboard) (won) (docked) (gate) (wreck))
      (:action board :precondition (and (near) (docked) (gate)) :effect (and (not (near)) (aboard)))
      (:action land :precondition (and (aboard) (not (docked)) (not (wreck)))
        :effect (probabilistic 0.8 (won)))
      (:event dock :precondition (and (not (docked)) (not (wreck))) :effect (docked))
      (:event sail :precondition (docked) :effect (not (docked)))
      (:event rot :precondition (docked) :effect (and (not (docked)) (probabilistic 0.5 (wreck))))
      """;

  static double best(World world, Interference condition, double timeout) {
    return new OptimalAgent().foresee(world, condition, timeout).get("best_chance");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | 0.5 | 0",
        "'' | 1 | 0.7",
        "'' | 2 | 0.85",
        "'' | 3 | 0.925",
        "'' | 10000000 | 1",
        "slip: 0.5 | 1 | 0.35",
        "durations: {arrive: 2s} | 2.5 | 0.7",
        "durations: {walk: 0.5s} | 2 | 0.925",
        "rules: {reaction: 1s} | 3 | 0.85"
      })
  void takesTheRiskOnlyWhenTimeRunsOut(String settings, double timeout, double chance) {
    World world = SmallWorlds.of(ROADS, START, settings);
    assertThat(best(world, Interference.NONE, timeout)).isCloseTo(chance, within(1e-6));
    List<EpisodeResult> results =
        SmallWorlds.play(world, Player.of(new OptimalAgent()), Interference.NONE, timeout, 1000);
    assertThat(SmallWorlds.successRate(results))
        .isCloseTo(chance, within(SmallWorlds.noise(chance, 1000)));
  }

  @ParameterizedTest
  @CsvSource({"1, 1s, 0s", "0.5, 1s, 0.5s", "2, 1.5s, 0s", "0.3, 0.3s, 0s"})
  void theChanceUnderInterferenceIsWhatTheSimulationGives(double delay, String step, String pause) {
    World world =
        SmallWorlds.of(
            FERRY,
            "(:init (near)) (:goal (won))",
            ("volatile: {gate: helpful-when-true}, events: {rot: hostile}, slip: 0.1,"
                    + " durations: %s, rules: {gaps: fixed, reaction: %s}")
                .formatted(step, pause));
    Interference condition = new Interference(delay, 0.6, 0.7);
    double chance = best(world, condition, 12 * delay);
    assertThat(chance).isBetween(0.1, 0.9);
    List<EpisodeResult> results =
        SmallWorlds.play(world, Player.of(new OptimalAgent()), condition, 12 * delay, 6000);
    assertThat(SmallWorlds.successRate(results))
        .isCloseTo(chance, within(SmallWorlds.noise(chance, 6000)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | gaps: fixed",
        "rules: {gaps: fixed, selection: exact} | selection: independent",
        "rules: {gaps: fixed}, durations: 0.1s | multiples of 1/64 s",
        "rules: {gaps: fixed}, meddler: true | meddler",
        "events: {rot: {rate: 1}} | rate",
        "goals: {goal: (near), withdrawn: 1s} | goals"
      })
  void refusesWhatItCannotWorkOutExactly(String settings, String cause) {
    World world = SmallWorlds.of(FERRY, "(:init (near) (gate)) (:goal (won))", settings);
    assertThatThrownBy(() -> best(world, new Interference(1, 0.5, 0.5), 10))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("'optimal' cannot play 'small'", cause);
  }

  @Test
  void neverDawdlesBecauseTimeIsPlenty() {
    World world = PddlWorldTest.load(SmallWorlds.DOMAINS.resolve("blocks"), "p1.pddl", "slip: 0");
    assertThat(SmallWorlds.play(world, Player.of(new OptimalAgent()), Interference.NONE, 1e6, 1))
        .map(EpisodeResult::elapsed)
        .containsExactly(
            SmallWorlds.play(
                    world, SmallWorlds.freeThinker("goap-optimal"), Interference.NONE, 99, 1)
                .get(0)
                .elapsed());
  }
}
