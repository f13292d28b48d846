package dev.replan.pddlworlds;

import static dev.replan.pddlworlds.SmallWorlds.freeThinker;
import static dev.replan.pddlworlds.SmallWorlds.play;
import static dev.replan.pddlworlds.SmallWorlds.successRate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.planning.Action;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.agents.RandomActionAgent;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChanceWorldTest {
  private static final String DIE =
      """
      (:predicates (ready) (won) (a) (b) (c) (spun))
      (:action roll :precondition (ready) :effect (and (not (ready)) (oneof (a) (won) (b) (c))))
      """;
  private static final String ROLL = "(:init (ready)) (:goal (won))";
  private static final String LAMPS =
      """
      (:predicates (lit ?x) (fuse))
      (:action light :parameters (?x) :precondition (fuse) :effect (lit ?x))
      """;
  private static final String TWO_LAMPS =
      "(:objects x y z) (:init (fuse)) (:goal (and (lit x) (lit y)))";
  private static final String BLOW = "(:event blow :precondition (fuse) :effect (not (fuse)))";

  private static List<EpisodeResult> calm(World world, Player player, int episodes) {
    return play(world, player, Interference.NONE, 50, episodes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | 0.25",
        "determinisation: priced | 0.25",
        "oneof: {ROLL: [0.1, 0.9, 0, 0]}, determinisation: likeliest | 0.9",
        "slip: 0.5 | 0.25"
      })
  void theWorldDrawsTheOutcomeWhicheverThePlannerChose(String settings, double chance) {
    List<EpisodeResult> results =
        calm(SmallWorlds.of(DIE, ROLL, settings), freeThinker("goap"), 600);
    assertThat(successRate(results)).isCloseTo(chance, within(SmallWorlds.noise(chance, 600)));
    assertThat(results).map(EpisodeResult::outcome).containsOnly(Outcome.SUCCESS, Outcome.FAILURE);
  }

  @Test
  void agentsMeetTheSameLuckWhateverElseTheyDo() {
    String spin = "(:action spin :precondition (ready) :effect (oneof (spun) (not (spun))))";
    World world = SmallWorlds.of(DIE + spin, ROLL, "slip: 0.2");
    assertThat(calm(world, Player.of(new RandomActionAgent()), 60))
        .map(EpisodeResult::success)
        .isEqualTo(
            calm(world, freeThinker("goap"), 60).stream().map(EpisodeResult::success).toList());
  }

  @Test
  void reactiveAgentsCountAnActionOnceHoweverManyOutcomesItHas() {
    String domain =
        """
        (:predicates (won) (a) (b) (c) (d))
        (:action plain :effect (and (won) (increase (reward) 1)))
        (:action fancy :effect (and (won) (oneof (a) (b) (c) (d))))
        """;
    World world = SmallWorlds.of(domain, "(:goal (won))", "");
    assertThat(world.choices()).map(Action::name).containsExactly("plain", "fancy");
    for (Agent agent : List.of(new RandomActionAgent(), new GreedyActionAgent())) {
      double plain =
          calm(world, Player.of(agent), 400).stream()
              .mapToDouble(r -> r.measures().get("reward"))
              .sum();
      assertThat(plain / 400).isCloseTo(0.5, within(0.1));
    }
  }

  @Test
  void aDurationByCostIsTheSameUnderEveryDeterminisation() {
    World world = SmallWorlds.of(DIE, ROLL, "determinisation: priced, durations: cost");
    assertThat(calm(world, freeThinker("goap"), 5))
        .allMatch(result -> result.elapsed() == 1 && result.measures().get("cost") == 1);
  }

  @Test
  void aSlipCostsTheActionsTime() {
    List<EpisodeResult> results =
        calm(SmallWorlds.of(LAMPS, TWO_LAMPS, "slip: 0.5"), freeThinker("goap"), 400);
    assertThat(results.stream().mapToDouble(EpisodeResult::elapsed).average().orElseThrow())
        .isCloseTo(4, within(0.4));
    assertThat(results).allMatch(result -> result.measures().get("cost") == 2);
  }

  @ParameterizedTest
  @CsvSource({"'', 0, 0", "'', 1, 0", "'events: {blow: hostile}', 1, 1"})
  void anEventWithoutASideHappensWhateverTheFriendliness(
      String settings, double friendliness, double rate) {
    World world = SmallWorlds.of(LAMPS + BLOW, TWO_LAMPS, settings);
    List<EpisodeResult> results =
        play(world, freeThinker("goap"), new Interference(0.01, 1, friendliness), 50, 5);
    assertThat(successRate(results)).isEqualTo(rate);
    assertThat(results).noneMatch(result -> result.outcome() == Outcome.TIMEOUT);
  }

  @Test
  void noStateIsADeadEndWhileTheWorldCanStillHelp() {
    String mend = "(:event mend :precondition (not (fuse)) :effect (fuse))";
    World world = SmallWorlds.of(LAMPS + BLOW + mend, TWO_LAMPS, "");
    assertThat(successRate(play(world, freeThinker("goap"), new Interference(1, 0.5, 0), 500, 30)))
        .isEqualTo(1);
    assertThat(world.warnings(List.of(Interference.NONE)))
        .anyMatch(w -> w.contains("never happen"));
  }

  @Test
  void anEventWithARateKeepsItsOwnTime() {
    World world = SmallWorlds.of(LAMPS + BLOW, TWO_LAMPS, "events: {blow: {rate: 0.4}}");
    assertThat(world.factors()).noneMatch(Factor::required);
    assertThat(successRate(calm(world, freeThinker("goap"), 800)))
        .isCloseTo(Math.exp(-0.4 * 2), within(0.06));
  }

  @Test
  void aGoalThatArrivesMustBeWaitedForAndMet() {
    World world = SmallWorlds.of(LAMPS, TWO_LAMPS, "goals: [{goal: (lit z), arrives: 10s}]");
    EpisodeResult result = calm(world, freeThinker("goap"), 1).get(0);
    assertThat(result.elapsed()).isEqualTo(11);
    assertThat(result.measures())
        .isEqualTo(Map.of("cost", 3.0, "goals_met", 1.0, "plan_change", 1.0));
    assertThat(play(world, freeThinker("goap"), Interference.NONE, 1.5, 1).get(0).measures())
        .containsEntry("goals_met", 0.5);
  }

  @Test
  void aGoalThatWillBeWithdrawnMakesNoDeadEnd() {
    String problem = "(:objects x y) (:init (lit x)) (:goal (and (lit x) (lit y)))";
    World world = SmallWorlds.of(LAMPS, problem, "goals: {goal: (LIT y), withdrawn: 7s}");
    EpisodeResult result = calm(world, freeThinker("goap"), 1).get(0);
    assertThat(result.success()).isTrue();
    assertThat(result.elapsed()).isEqualTo(7);
  }

  @Test
  void everySettingSurvivesTheStoreAndAForkHasTheSameFuture() {
    World world =
        SmallWorlds.of(
            DIE + "(:event reset :effect (probabilistic 0.5 (ready)))",
            ROLL,
            "slip: 0.1, oneof: {roll: [0.333, 0.333, 0.333, 0]}, determinisation: priced,"
                + " meddler: reckless, events: {reset: {side: hostile, rate: 2}},"
                + " goals: [{goal: (a), arrives: 1s, withdrawn: 9s}], rules: {fail-at-dead-end: no}");
    World restored = new PddlKind().restore("small", world.definition());
    Interference storm = new Interference(1, 0.1, 0.5);
    assertThat(restored.definition()).isEqualTo(world.definition());
    assertThat(play(restored, freeThinker("goap"), storm, 30, 20))
        .isEqualTo(play(world, freeThinker("goap"), storm, 30, 20));

    Simulation first = world.start(storm, 3);
    first.apply(world.choices().get(0));
    Simulation second = first.fork().orElseThrow();
    for (int i = 0; i < 50; i++) {
      for (Simulation each : List.of(first, second)) {
        each.change();
        each.apply(world.choices().get(0));
      }
      assertThat(second.state().snapshot()).isEqualTo(first.state().snapshot());
      assertThat(second.nextChange()).isEqualTo(first.nextChange());
    }
  }

  @Test
  void aClassicalWorldKeepsItsDefinitionAndPlaysOnAtADeadEnd() {
    String domain = LAMPS + BLOW.replace(":event", ":action");
    Interference storm = new Interference(0.01, 1, 0);
    World world = SmallWorlds.of(domain, TWO_LAMPS, "events: {blow: hostile}");
    assertThat(world.definition())
        .startsWith(
            "{durations: {light: 1}, volatile: {}, events: {blow: hostile}, rules: {reaction: 0,"
                + " test: 1, wake: 0, gaps: exponential, selection: independent}}\n");
    assertThat(play(world, freeThinker("goap"), storm, 2, 1).get(0).outcome())
        .isEqualTo(Outcome.TIMEOUT);
    World failing =
        SmallWorlds.of(
            domain, TWO_LAMPS, "events: {blow: hostile}, rules: {fail-at-dead-end: true}");
    assertThat(play(failing, freeThinker("goap"), storm, 2, 1).get(0).outcome())
        .isEqualTo(Outcome.FAILURE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "slip: 1.5 | slip",
        "oneof: {roll: [0.5, 0.5]} | has 4 effects",
        "oneof: {roll: [0.5, 0.5, 0.5, 0]} | must sum to 1, but make 1.5",
        "oneof: {rol: [1]} | roll",
        "meddler: maybe | reckless",
        "meddler: true, rules: {test: 0.5} | must be 1",
        "events: {roll: {rate: 0}} | must be above 0",
        "goals: [{goal: (wun), arrives: 1s}] | unknown predicate 'wun'",
        "goals: [{goal: (a)}] | expected a goal and a time",
        "goals: [{goal: (a), arrives: 2s, withdrawn: 1s}] | withdrawn later"
      })
  void badSettingsGetTheirPlaceAndCause(String settings, String cause) {
    assertThatThrownBy(() -> SmallWorlds.of(DIE, ROLL, settings))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("stored world small:1", cause);
  }

  @Test
  void aFolderMakesAClassOfEachDomain() {
    Setting entry = Setting.of(Map.of("pddl", SmallWorlds.DOMAINS, "meddler", true));
    Map<String, List<World>> classes = new PddlKind().loadClasses(entry, "pddl", 1);
    assertThat(classes).containsKeys("blocks", "deliveries", "keys", "ravine");
    assertThat(classes.get("ravine")).map(World::name).startsWith("p1", "p2", "p3");
    assertThat(classes.get("ravine").get(0).sources().get("domain")).startsWith("; A walker");
  }
}
