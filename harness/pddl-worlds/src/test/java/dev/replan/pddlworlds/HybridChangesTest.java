package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each of {@code hybrid}'s parts, in a world that it is needed in. */
class HybridChangesTest {
  private static final int EPISODES = 200;

  /** The gate is eight steps away, and seldom stays open for as long as that takes. */
  private static final String FAR_GATE =
      """
      (:predicates (at ?p) (next ?p ?q) (gate ?p) (open) (won))
      (:action walk :parameters (?p ?q) :precondition (and (at ?p) (next ?p ?q))
        :effect (and (not (at ?p)) (at ?q)))
      (:action pass :parameters (?p) :precondition (and (at ?p) (gate ?p) (open)) :effect (won))
      """;

  /** The raft rots in two stages, sinks with whoever is on it, and is replaced. */
  private static final String RAFT =
      """
      (:predicates (near) (aboard) (far) (alive) (sound) (worn) (rotten) (afloat))
      (:action board :precondition (and (alive) (near) (afloat))
        :effect (and (not (near)) (aboard)))
      (:action land :precondition (and (alive) (aboard)) :effect (and (not (aboard)) (far)))
      (:event wear :precondition (sound) :effect (and (not (sound)) (worn)))
      (:event rot :precondition (worn) :effect (and (not (worn)) (rotten)))
      (:event sink :precondition (and (rotten) (not (aboard)))
        :effect (and (not (rotten)) (not (afloat))))
      (:event drown :precondition (and (rotten) (aboard)) :effect (not (alive)))
      (:event build :precondition (not (afloat)) :effect (and (afloat) (sound)))
      """;

  /** The short way's bridge may fall for good while the agent is on its way there. */
  private static final String TWO_WAYS =
      """
      (:predicates (at ?p) (road ?p ?q) (bridge ?p ?q))
      (:action walk :parameters (?p ?q) :precondition (and (at ?p) (road ?p ?q))
        :effect (and (not (at ?p)) (at ?q)))
      (:action cross :parameters (?p ?q) :precondition (and (at ?p) (bridge ?p ?q))
        :effect (and (not (at ?p)) (at ?q)))
      """;

  @Test
  void walksToWhereTheWorldWillHelpAndWaitsThere() {
    World world =
        SmallWorlds.of(
            FAR_GATE,
            "(:objects a b c d e f g h i) (:init (at a) (gate i) (next a b) (next b c) (next c d)"
                + " (next d e) (next e f) (next f g) (next g h) (next h i)) (:goal (won))",
            "volatile: {open: helpful-when-true}");
    Interference condition = new Interference(1, 0.8, 0.25);

    assertThat(rate(world, SmallWorlds.hybrid(), condition, 25))
        .isGreaterThan(rate(world, SmallWorlds.hybrid("waiting"), condition, 25) + 0.3);
  }

  @Test
  void picksItsMomentWhereAnEventCanEndAllHope() {
    World world =
        SmallWorlds.of(
            RAFT,
            "(:init (near) (alive) (afloat) (worn)) (:goal (and (far) (alive)))",
            "rules: {gaps: fixed}");
    Interference condition = new Interference(1, 0.5, 0.5);

    assertThat(rate(world, SmallWorlds.hybrid(), condition, 200)).isGreaterThan(0.97);
    assertThat(rate(world, SmallWorlds.hybrid("caution"), condition, 200)).isLessThan(0.85);
  }

  @Test
  void learnsWhichFactsDoNotLastAndTakesTheLongWay() {
    World world = twoWays();
    Interference condition = new Interference(1, 0.1, 0);

    assertThat(rate(world, SmallWorlds.hybrid(), condition, 100))
        .isGreaterThan(rate(world, SmallWorlds.hybrid("learning"), condition, 100) + 0.1);
  }

  @Test
  void takesTheShortWayWhileNothingChanges() {
    assertThat(SmallWorlds.play(twoWays(), SmallWorlds.hybrid(), Interference.NONE, 100, 1))
        .map(EpisodeResult::actions)
        .containsExactly(7L);
  }

  @Test
  void thinksLongerForEachActionWhereActionsAreSlow() {
    assertThat(thoughtPerAction(10)).isGreaterThan(3 * thoughtPerAction(0.1));
  }

  @Test
  void namesItsPartsWhenOneIsMisspelt() {
    assertThatThrownBy(() -> SmallWorlds.hybrid("lerning"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("lerning", "learning", "caution");
  }

  /** Two steps lead to the fork. Bridges that lead nowhere fall too, for the agent to see. */
  private static World twoWays() {
    return SmallWorlds.of(
        TWO_WAYS,
        "(:objects a b c d e f g z l m n o p q u v w x) (:init (at a) (road a b) (road b c)"
            + " (road c d) (road d e) (road e f) (road f g) (bridge g z) (road c l) (road l m)"
            + " (road m n) (road n o) (road o p) (road p q) (road q z) (bridge a u) (bridge a v)"
            + " (bridge a w) (bridge a x) (bridge b u) (bridge b v) (bridge b w) (bridge b x))"
            + " (:goal (at z))",
        "volatile: {bridge: {helpful-when: true, atoms: existing}}");
  }

  private static double thoughtPerAction(double seconds) {
    World world =
        PddlWorldTest.load(
            SmallWorlds.DOMAINS.resolve("deliveries"),
            "p3.pddl",
            "meddler: true, durations: %ss".formatted(seconds));
    List<EpisodeResult> results =
        SmallWorlds.play(
            world, SmallWorlds.hybrid(), new Interference(2 * seconds, 0.1, 0.3), 30 * seconds, 2);
    return results.stream().mapToDouble(EpisodeResult::deliberation).sum()
        / (double) results.stream().mapToLong(EpisodeResult::actions).sum();
  }

  private static double rate(World world, Player player, Interference condition, double timeout) {
    List<EpisodeResult> results = SmallWorlds.play(world, player, condition, timeout, EPISODES);
    assertThat(results).allMatch(result -> result.problem().isEmpty());
    return SmallWorlds.successRate(results);
  }
}
