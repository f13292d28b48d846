package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.optimal.OptimalAgent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code hybrid} goes by what it has seen, and pays for what it thinks. */
class HybridFairnessTest {
  /** Whether the ferry is better than a swim depends on how often it comes. */
  private static final String FERRY =
      """
      (:predicates (near) (quay) (won) (docked))
      (:action swim :precondition (near) :effect (and (not (near)) (probabilistic 0.6 (won))))
      (:action queue :precondition (near) :effect (and (not (near)) (quay)))
      (:action ride :precondition (and (quay) (docked)) :effect (won))
      """;

  /**
   * @param changes how many both episodes met before they parted
   * @param byAgent whether the agent did something else although the worlds were still the same
   */
  private record Parting(long changes, boolean byAgent) {}

  static Stream<World> worlds() {
    return Stream.of(
        ferry(),
        domain(
            "keys",
            "volatile: {jammed: helpful-when-false},"
                + " events: {warden-locks: hostile, warden-leaves-open: friendly}"),
        domain("deliveries", "volatile: {closed: helpful-when-false}, slip: 0.1"),
        domain("deliveries", "meddler: true"),
        domain("blocks", "meddler: true"));
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void actsAlikeInWorldsThatHaveLookedAlikeSoFar(World world) {
    List<Parting> partings = partings(world, SmallWorlds.hybrid());

    assertThat(partings).noneMatch(Parting::byAgent);
    assertThat(partings).anyMatch(parting -> parting.changes() > 0);
  }

  @Test
  void anAgentThatIsToldTheConditionDoesNot() {
    assertThat(partings(ferry(), Player.of(new OptimalAgent()))).anyMatch(Parting::byAgent);
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void paysForItsWorkBeforeItsFirstStep(World world) {
    Interference condition = new Interference(1, 0.2, 0.5);
    List<Event> events = trace(world, SmallWorlds.hybrid(), condition, 0);
    Player slow = SmallWorlds.hybrid().with(new Deliberation.Modelled(100, 0, 0));

    assertThat(events)
        .filteredOn(event -> event.kind() == Event.Kind.ACTION_STARTED)
        .isNotEmpty()
        .allMatch(event -> event.time() > 0);
    assertThat(SmallWorlds.play(world, slow, condition, 20, 3))
        .map(EpisodeResult::actions)
        .containsOnly(0L);
  }

  private static World ferry() {
    return SmallWorlds.of(
        FERRY,
        "(:init (near)) (:goal (won))",
        "volatile: {docked: helpful-when-true}, rules: {gaps: fixed}");
  }

  private static World domain(String name, String settings) {
    return PddlWorldTest.load(SmallWorlds.DOMAINS.resolve(name), "p1.pddl", settings);
  }

  /**
   * Plays each seed under two conditions, whose changes are the same until a pick's side is not.
   */
  private static List<Parting> partings(World world, Player player) {
    List<Parting> partings = new ArrayList<>();
    for (long seed = 0; seed < 40; seed++) {
      double friendliness = seed % 2 == 0 ? 0 : 0.6;
      partings.add(
          parting(
              trace(world, player, new Interference(1, 0.2, friendliness), seed),
              trace(world, player, new Interference(1, 0.2, 0.7), seed)));
    }
    return partings;
  }

  private static Parting parting(List<Event> one, List<Event> other) {
    int same = 0;
    while (same < one.size() && same < other.size() && one.get(same).equals(other.get(same))) {
      same++;
    }
    long changes = one.stream().limit(same).filter(HybridFairnessTest::isChange).count();
    return new Parting(
        changes, same < one.size() && !isChange(one.get(same)) && !isChange(other.get(same)));
  }

  private static boolean isChange(Event event) {
    return event.kind() == Event.Kind.WORLD_CHANGED;
  }

  private static List<Event> trace(World world, Player player, Interference condition, long seed) {
    List<Event> events = new ArrayList<>();
    Episodes.trace(new Setup(world, condition, player, seed, 20), events::add);
    return events;
  }
}
