package dev.replan.pddlworlds;

import static dev.replan.pddlworlds.SmallWorlds.DOMAINS;
import static dev.replan.pddlworlds.SmallWorlds.freeThinker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.replan.config.InputException;
import dev.replan.config.YamlFiles;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.agents.RandomActionAgent;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PddlWorldTest {

  private static final Interference STORM = new Interference(0.3, 0.3, 0.5);
  private static final String ROADS = "volatile: {closed: helpful-when-false}";
  private static final String WARDEN =
      "volatile: {jammed: helpful-when-false}, durations: {Walk: 2s},"
          + " events: {warden-locks: hostile, warden-leaves-open: friendly}";

  static World load(Path folder, String problem, String settings) {
    String entry = "{pddl: {domain: domain.pddl, problems: " + problem + "}, " + settings + "}";
    return new PddlKind().load(YamlFiles.parse(entry, "e.yaml", folder), "c", 1).get(0);
  }

  private static World load(String domain, String settings) {
    return load(DOMAINS.resolve(domain), "p1.pddl", settings);
  }

  private static EpisodeResult play(
      World world, Player player, Interference changes, Consumer<Event> to) {
    return Episodes.trace(new Setup(world, changes, player, 7, 200), to);
  }

  private static List<String> trueFacts(World world, StateView state) {
    return world.task().facts().stream()
        .filter(fact -> state.get((BoolFact) fact))
        .map(Fact::name)
        .toList();
  }

  @Test
  void actionsTakeTheirDurations() {
    // Load the books, 2 to the mill, load, 5 to the quay, unload twice, 3 to the farm, load, 5 to
    // the ford, unload: 15 s on the road and six handlings.
    World world = load("deliveries", "durations: {drive: cost, default: 500ms}");
    EpisodeResult result = play(world, freeThinker("goap-optimal"), Interference.NONE, event -> {});
    assertThat(result.success()).isTrue();
    assertThat(result.elapsed()).isEqualTo(18);
  }

  @ParameterizedTest
  @CsvSource({"helpful-when-false, 0.7", "helpful-when-true, 0.3"})
  void aVolatileAtomIsHelpfulAsOftenAsTheWorldIsFriendly(String mark, double shareClosed) {
    World world = load("deliveries", "volatile: {closed: " + mark + "}");
    Simulation simulation = world.start(new Interference(1, 0.5, 0.3), 1);
    double closed = 0;
    for (int i = 0; i < 5000; i++) {
      simulation.change();
      List<String> facts = trueFacts(world, simulation.state());
      closed += facts.stream().filter(name -> name.startsWith("closed")).count();
      assertThat(facts).contains("van-at depot");
    }
    assertThat(closed / 5000 / 6).isCloseTo(shareClosed, within(0.02));
  }

  @Test
  void eventsKeepTheDomainsInvariantsWhileTheAgentActs() {
    String events = "events: {knock-off: hostile, take-away: friendly, put-in-place: friendly}";
    World world = load(DOMAINS.resolve("blocks"), "p3.pddl", events);
    assertThat(world.task().actions()).noneMatch(action -> action.name().startsWith("knock"));
    List<Event.Kind> kinds = new ArrayList<>();
    play(
        world,
        Player.of(new RandomActionAgent()),
        STORM,
        event -> {
          kinds.add(event.kind());
          List<String> facts = trueFacts(world, event.state());
          for (String b : "a b c d e f g".split(" ")) {
            assertThat(facts)
                .filteredOn(f -> f.matches("(on|on-table|holding) " + b + ".*"))
                .hasSize(1);
            assertThat(facts).filteredOn(f -> f.matches("(on .|clear|holding) " + b)).hasSize(1);
          }
        });
    assertThat(kinds).contains(Event.Kind.WORLD_CHANGED, Event.Kind.ACTION_FAILED);
  }

  @Test
  void derivedFactsFollowVolatileOnesAndAllowAnEventInTheNextChange(@TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("domain.pddl"),
        """
        (define (domain d) (:predicates (lamp) (dark) (robbed)) (:derived (dark) (not (lamp)))
          (:action rob :precondition (dark) :effect (robbed)))""");
    Files.writeString(
        folder.resolve("p.pddl"), "(define (problem p) (:init (lamp)) (:goal (robbed)))");
    World world =
        load(folder, "p.pddl", "volatile: {lamp: helpful-when-true}, events: {rob: hostile}");
    Simulation simulation = world.start(new Interference(1, 1, 0), 1);
    assertThat(simulation.change()).isTrue();
    assertThat(trueFacts(world, simulation.state())).containsExactly("dark");
    assertThat(simulation.change()).isTrue();
    assertThat(trueFacts(world, simulation.state())).containsExactly("dark", "robbed");
    assertThat(simulation.status()).isEqualTo(Simulation.Status.WON);
    assertThat(simulation.change()).isFalse();

    assertThatThrownBy(() -> load(folder, "p.pddl", "volatile: {dark: helpful-when-true}"))
        .hasMessageContaining("'dark' is derived");
    assertThatThrownBy(() -> load(folder, "p.pddl", "events: {rob: hostile}"))
        .hasMessageContaining("no agent could ever reach the goal");
  }

  @Test
  void aStoredWorldNeedsNoFilesAndIgnoresHowTheyWereWritten(@TempDir Path copy) throws IOException {
    for (String file : List.of("domain.pddl", "p1.pddl")) {
      String text = Files.readString(DOMAINS.resolve("keys").resolve(file));
      Files.writeString(
          copy.resolve(file), text.toUpperCase(Locale.ROOT).replace("\n", " ; é\r\n"));
    }
    World world = load("keys", WARDEN);
    assertThat(load(copy, "'*.pddl'", WARDEN).definition()).isEqualTo(world.definition());

    World restored = new PddlKind().restore("p1", world.definition());
    assertThat(restored.definition()).isEqualTo(world.definition());
    EpisodeResult original = play(world, freeThinker("goap"), STORM, event -> {});
    assertThat(original.droppedPlans()).isPositive();
    assertThat(play(restored, freeThinker("goap"), STORM, event -> {})).isEqualTo(original);
  }

  @Test
  void aForkHasTheSameFuture() {
    Simulation simulation = load("keys", WARDEN).start(STORM, 3);
    simulation.change();
    Simulation fork = simulation.fork().orElseThrow();
    for (int i = 0; i < 50; i++) {
      assertThat(fork.nextChange()).isEqualTo(simulation.nextChange());
      assertThat(fork.change()).isEqualTo(simulation.change());
      assertThat(fork.state().snapshot()).isEqualTo(simulation.state().snapshot());
    }
  }

  @Test
  void theGreedyAgentFollowsItsHeuristic() {
    World maze =
        Twins.world(Twins.parse("{size: 4x1, start: A1, goal: D1, open: [A1-B1, B1-C1, C1-D1]}"));
    Agent greedy =
        new GreedyActionAgent().configure(YamlFiles.parse("noise: 0", "test", Path.of("")));
    assertThat(play(maze, Player.of(greedy), Interference.NONE, event -> {}).actions())
        .isEqualTo(3);

    World shut = Twins.world(Twins.parse("{size: 3x1, start: A1, goal: C1, open: [A1-B1]}"));
    assertThat(play(shut, Player.of(greedy), Interference.NONE, event -> {}).actions()).isZero();
    Agent counting =
        greedy.configure(YamlFiles.parse("heuristic: goal-count", "test", Path.of("")));
    assertThat(play(shut, Player.of(counting), Interference.NONE, event -> {}).actions())
        .isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          volatile: {jamed: helpful-when-true} | did you mean 'jammed'? Known: at, between, fits,
          volatile: {jammed: good}             | helpful-when-true, helpful-when-false
          volatile: [jammed]                   | each name needs a mark
          events: {warden-lock: hostile}       | did you mean 'warden-locks'? Known: drop, steal,
          events: {warden-locks: nasty}        | friendly, hostile
          events: {drop: hostile, DROP: friendly} | 'DROP' is given twice
          events: {drop: hostile}, durations: {drop: 1} | 'drop' is an event
          events: {drop: hostile}, rules: {test: 0.5}   | must be 1 in a world with events
          durations: {wlak: 1}                 | did you mean 'walk'?
          durations: 0                         | at least 1ms
          """)
  void aMistakeNamesItsPlaceAndTheValidNames(String settings, String message) {
    assertThatThrownBy(() -> load("keys", settings))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("e.yaml:1: ")
        .hasMessageContaining(message);
  }

  @Test
  void warnsOfInterferenceThatCanDoNothing() {
    assertThat(load("deliveries", ROADS).warnings()).isEmpty();
    assertThat(load("deliveries", "durations: 1").warnings())
        .containsExactly(
            "a PDDL world without 'meddler', 'volatile' or 'events' never changes on its own");
    assertThat(
            load("deliveries", "volatile: {closed: {helpful-when: no, atoms: existing}}")
                .warnings())
        .containsExactly("problem 'p1': nothing uses an atom of the volatile 'closed'");
  }
}
