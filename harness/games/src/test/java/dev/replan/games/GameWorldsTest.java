package dev.replan.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.config.YamlFiles;
import dev.replan.games.bakery.BakeryKind;
import dev.replan.games.colony.ColonyKind;
import dev.replan.games.creature.CreatureKind;
import dev.replan.games.creature.PlanningCreature;
import dev.replan.games.duel.DuelKind;
import dev.replan.games.gauntlet.GauntletKind;
import dev.replan.games.skirmish.SkirmishKind;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.WorldKind;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.kit.GameAgent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds in all game worlds. */
class GameWorldsTest {
  private static final Interference LIVELY = new Interference(2, 0.2, 0.5);

  static List<WorldKind> kinds() {
    return List.of(
        new BakeryKind(),
        new DuelKind(),
        new SkirmishKind(),
        new CreatureKind(),
        new GauntletKind(),
        new ColonyKind());
  }

  private static WorldKind kind(String name) {
    return kinds().stream().filter(kind -> kind.name().equals(name)).findFirst().orElseThrow();
  }

  /** No villager could finish anything among changes as fast as a fight's. */
  private static Interference changesIn(World world) {
    return world.kind().equals("colony") ? new Interference(10, 0.1, 0.7) : LIVELY;
  }

  private static Stream<Agent> agentsOf(World world) {
    return ServiceLoader.load(Agent.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(agent -> agent instanceof GameAgent && agent.supports(world));
  }

  private static Agent planningAgentOf(World world) {
    return agentsOf(world).filter(agent -> agent.planner().isPresent()).findFirst().orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aStoredWorldPlaysAsTheOriginalDid(WorldKind kind) {
    for (World world : Play.worlds(kind, "{count: 2}")) {
      World restored = kind.restore(world.name(), world.definition());
      assertThat(restored.definition()).isEqualTo(world.definition());
      List<Player> players = agentsOf(world).map(Play::player).toList();
      assertThat(players).hasSize(2);
      for (Player player : players) {
        assertThat(Play.of(restored, player, changesIn(world), 3))
            .hasToString(Play.of(world, player, changesIn(world), 3).toString());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void everySearchIsPaidForBeforeTheAgentActsOnIt(WorldKind kind) {
    World world = Play.world(kind, "{}");
    Deliberation slow = new Deliberation.Modelled(0.25, 0, 0);
    Play play =
        Play.of(
            world,
            Player.of(planningAgentOf(world))
                .with(BoundedPlanner.of(Play.planner("goap-embedded")))
                .with(slow),
            changesIn(world),
            1);
    long calls = play.result().calls().total();
    assertThat(play.all(Event.Kind.ACTION_STARTED).get(0).time()).isGreaterThanOrEqualTo(0.25);
    assertThat(play.result().deliberation()).isBetween(0.25 * (calls - 1), 0.25 * calls + 1e-9);
    assertThat(play.all(Event.Kind.GOAL_CHOSEN)).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aMeasuredEpisodeReplaysFromItsRecord(WorldKind kind) {
    World world = Play.world(kind, "{}");
    Deliberation timed = new Deliberation.Measured(1);
    Player player =
        Player.of(planningAgentOf(world))
            .with(BoundedPlanner.of(Play.planner("goap-embedded")))
            .with(timed);
    EpisodeResult first = Play.of(world, player, changesIn(world), 2).result();
    Setup setup = new Setup(world, changesIn(world), player, 2, Play.TIMEOUT);
    assertThat(first.deliberation()).isPositive();
    assertThat(Episodes.replay(setup, first, event -> {})).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource({"bakery, true", "duel, true", "skirmish, false", "creature, false"})
  void anAgentThatPlansOnTheTaskIsRefusedWhereTheTaskHasNoRules(String name, boolean accepted) {
    assertThat(new PlanningAgent().supports(Play.world(kind(name), "{}"))).isEqualTo(accepted);
  }

  @ParameterizedTest
  @CsvSource({"skirmish", "creature"})
  void aBrainsOwnStepsAreReportedInThePlansOrder(String name) {
    World world = Play.world(kind(name), "{}");
    List<String> ahead = new ArrayList<>();
    int done = 0;
    for (Event event : Play.of(world, Play.player(planningAgentOf(world)), LIVELY, 1).events()) {
      if (event.kind() == Event.Kind.PLAN_ADOPTED) {
        ahead = new ArrayList<>(event.actions().stream().map(Object::toString).toList());
      } else if (event.kind() == Event.Kind.STEP_STARTED) {
        assertThat(event.text()).endsWith("'" + ahead.get(0) + "'");
      } else if (event.kind() == Event.Kind.STEP_DONE) {
        assertThat(event.text()).isEqualTo(ahead.remove(0));
        done++;
      }
    }
    assertThat(done).isGreaterThan(3);
  }

  @ParameterizedTest
  @CsvSource({"skirmish", "creature"})
  void theLegendExplainsEveryMarkOfAPicture(String name) {
    World world = Play.world(kind(name), "{}");
    Play play = Play.of(world, Play.player(planningAgentOf(world)), LIVELY, 1);
    assertThat(
            play.events().stream()
                .flatMap(event -> event.picture().stream())
                .flatMap(row -> row.replaceAll("[#.@]", "").chars().mapToObj(mark -> (char) mark))
                .collect(Collectors.toSet()))
        .hasSizeGreaterThan(3)
        .isSubsetOf(world.legend().keySet());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          bakery   | {wlak: 3}                       | did you mean 'walk'
          bakery   | {walk: 0}                       | between 0.1s and 3600s
          bakery   | {sold-out: [milk]}              | milk
          bakery   | {walk: 3, count: 2}             | set 'count' to 1 and raise 'repeats'
          duel     | {fire: 16}                      | 15
          duel     | {count: 0}                      | 1000
          skirmish | {guard: sniper}                 | rifleman
          skirmish | {map: []}                       | 1 to 40 rows
          skirmish | {map: ['@.E', '..']}            | row 2 has 2 cells, but row 1 has 3
          skirmish | {map: ['@zE']}                  | row 1 has 'z'
          skirmish | {map: ['..E']}                  | exactly one @
          skirmish | {map: ['@..']}                  | 1 to 20 enemies
          skirmish | {map: ['@#E']}                  | walls shut off row 1, column 3
          skirmish | {map: ['@.E'], enemies: 2}      | not both
          gauntlet | {enemies: 7}                    | 6
          colony   | {order: castle}                 | house
          colony   | {places: {hoem: [1, 1]}}        | did you mean 'home'
          colony   | {places: {home: [1]}}           | a column and a row
          colony   | {prices: {axe: 0}}              | 3
          creature | {map: ['C.C']}                  | exactly one C
          creature | {map: ['C#']}                   | floor outside the cave
          """)
  void badSettingsGetOneErrorWithTheirPlace(String name, String settings, String cause) {
    assertThatThrownBy(() -> Play.worlds(kind(name), settings))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("test.yaml")
        .hasMessageContaining(cause);
  }

  @Test
  void aMapMayBeABlockOfTextOrAListOfRows() {
    WorldKind kind = new SkirmishKind();
    assertThat(Play.world(kind, "\r\n  map: |\r\n    #@.\r\n    ..E\r\n").definition())
        .isEqualTo(Play.world(kind, "{map: ['#@.', '..E']}").definition());
  }

  @Test
  void theFullestDrawnMapsHaveRoomForEverything() {
    assertThat(Play.worlds(new SkirmishKind(), "{enemies: 20, count: 10}")).hasSize(10);
    assertThat(Play.worlds(new CreatureKind(), "{bushes: 50, count: 10}")).hasSize(10);
  }

  @Test
  void theNetworkRefusesAPlannerThatItWouldIgnore() {
    assertThatThrownBy(
            () ->
                new PlanningCreature()
                    .configure(YamlFiles.parse("planner: ff", "test", Path.of(""))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("its own network");
  }
}
