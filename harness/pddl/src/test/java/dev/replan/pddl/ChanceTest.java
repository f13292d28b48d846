package dev.replan.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.InputException;
import dev.replan.pddl.ground.Determinisation;
import dev.replan.pddl.ground.Dynamics;
import dev.replan.pddl.ground.Grounder;
import dev.replan.pddl.ground.Grounding;
import dev.replan.pddl.ground.Variant;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.validate.Validity;
import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.Task;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChanceTest {
  private static final String PROBLEM =
      "(define (problem p) (:domain d) (:objects x y z) (:init (a)) (:goal (and (b) (c))))";

  private static String domain(String effect) {
    return """
        (define (domain d) (:requirements :adl :mdp :non-deterministic)
          (:predicates (a) (b) (c) (lit ?x))
          (:event fade :precondition (b) :effect (not (b)))
          (:action go :precondition (a) :effect
            %s))
        """
        .formatted(effect);
  }

  private static LiftedTask read(String effect) {
    return Pddl.read(domain(effect), PROBLEM);
  }

  /** Returns the chance of each state after the one action. */
  private static Map<String, Double> odds(String effect) {
    Grounding grounding = Pddl.ground(read(effect));
    Task task = grounding.task();
    Map<String, Double> odds = new TreeMap<>();
    MutableState after = task.initial().mutableCopy();
    for (Variant way : Variant.all(grounding.consequences().get("go"))) {
      way.consequence().apply(task, task.initial(), after);
      odds.merge(task.describe(after), way.chance(), Double::sum);
    }
    return odds;
  }

  @Test
  void chancesMultiplyThroughNestingAndTheRemainderChangesNothing() {
    assertThat(odds("(probabilistic 1/2 (and (b) (probabilistic .25 (c))) 0.25 (not (a)) 0 (c))"))
        .isEqualTo(Map.of("a, b", 0.375, "a, b, c", 0.125, "", 0.25, "a", 0.25));
  }

  @Test
  void conditionsReadTheStateBeforeTheAction() {
    assertThat(odds("(and (b) (when (b) (oneof (c) (and))) (oneof (when (a) (not (a))) (and)))"))
        .isEqualTo(Map.of("a, b", 0.5, "b", 0.5));
  }

  @Test
  void aDrawInsideForallIsMadeForEachObjectAndOneAroundItOnce() {
    assertThat(odds("(forall (?x) (probabilistic 0.5 (lit ?x)))")).hasSize(8);
    assertThat(odds("(probabilistic 0.5 (forall (?x) (lit ?x)))")).hasSize(2);
  }

  @Test
  void drawsFollowTheListedOdds() {
    String effect = "(and (oneof (b) (probabilistic 0 (b) 0.3 (c))) (probabilistic 1/5 (not (a))))";
    Grounding grounding = Pddl.ground(read(effect));
    Task task = grounding.task();
    MutableState after = task.initial().mutableCopy();
    Map<String, Double> seen = new TreeMap<>();
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      grounding.consequences().get("go").draw(random).apply(task, task.initial(), after);
      seen.merge(task.describe(after), 1e-4, Double::sum);
    }
    assertThat(seen.keySet()).isEqualTo(odds(effect).keySet());
    odds(effect).forEach((state, p) -> assertThat(seen.get(state)).isCloseTo(p, within(0.02)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ALL_OUTCOMES | go: c 1.0, go (outcome 2): b 1.0",
        "LIKELIEST | go: c 1.0",
        "PRICED | go: c 121.0, go (outcome 2): b 231.0"
      })
  void aDeterminisationLeavesOutWhatChangesNothing(Determinisation how, String expected) {
    LiftedTask lifted = read("(probabilistic 0.1 (b) 0.3 (c))");
    Grounding grounding = Grounder.ground(lifted, Dynamics.NONE, how, Deadline.never());
    assertThat(grounding.task().actions())
        .map(go -> go + ": " + go.effects().get(0).fact() + " " + go.baseCost())
        .containsExactly(expected.split(", ", -1));
    assertThat(grounding.allOutcomes().actions()).hasSize(2);
    assertThat(grounding.events()).map(Action::name).containsExactly("fade");
  }

  @Test
  void tooManyOutcomesAreAbridgedButEveryEffectIsKept() {
    String objects = IntStream.range(0, 40).mapToObj(i -> "o" + i).collect(Collectors.joining(" "));
    LiftedTask lifted =
        Pddl.read(
            domain("(and (b) (c) (forall (?x) (probabilistic 0.1 (lit ?x))))"),
            PROBLEM.replace("x y z", objects));
    assertThat(Pddl.ground(lifted).task().actions()).hasSize(41);
  }

  @Test
  void rewardsAreCountedApartFromCosts() {
    LiftedTask lifted =
        Pddl.read(
            domain("(and (b) (c) (decrease reward 3) (when (a) (increase (reward) 1/2)))"),
            PROBLEM.replace("(:goal", "(:goal-reward 9) (:metric maximize (reward)) (:goal"));
    Grounding grounding = Pddl.ground(lifted);
    assertThat(lifted.warnings()).isEmpty();
    assertThat(lifted.goalReward()).hasValue(9);
    assertThat(grounding.consequences().get("go").reward(grounding.task().initial()))
        .isEqualTo(-2.5);
    assertThat(grounding.task().action("go").baseCost()).isEqualTo(1);
  }

  @Test
  void aPlanIsValidIfSomeOutcomesTakeItToTheGoal() {
    LiftedTask task = read("(probabilistic 0.5 (not (a)) 0.1 (b) 0.1 (c) 0 (and (b) (c)))");
    assertThat(Pddl.validate(task, "(go)\n(go)")).isEqualTo(new Validity.Valid(2));
    assertThat(Pddl.validate(task, "(go)").toString()).contains("the goal (b) does not hold");
    assertThat(Pddl.validate(task, "(go)\n(fade)").toString()).contains("this is an event");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(probabilistic 0.7 (b) 2/5 (c)) | sum to 1.1, which is more than 1",
        "(probabilistic -0.1 (b)) | between 0 and 1",
        "(probabilistic 40% (b)) | expected a chance such as 0.4 or 2/5",
        "(probabilistic 0,4 (b)) | expected a chance such as 0.4 or 2/5",
        "(probabilistic (b) 0.4) | expected a chance such as 0.4 or 2/5",
        "(probabilistic 1/0 (b)) | divides by zero",
        "(probabilistic 0.4 (b) 0.1) | no effect follows the chance",
        "(oneof) | needs at least one effect",
        "(when (> (reward) 1) (b)) | not supported"
      })
  void badOddsGetTheirLineAndCause(String effect, String cause) {
    assertThatThrownBy(() -> read(effect))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("d.pddl:5", cause);
  }
}
