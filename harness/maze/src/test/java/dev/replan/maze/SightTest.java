package dev.replan.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.Setting;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.BoolFact;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.GreedyActionAgent;
import dev.replan.worlds.agents.InactiveAgent;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.agents.Trials;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.hybrid.HybridAgent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SightTest {
  private static final String MAPS = "{size: 6x6, count: 3, buttons: 20-60}";

  static Stream<Agent> agents() {
    return Stream.of(
        new InactiveAgent(),
        new RandomAgent(),
        new GreedyAgent(),
        new PlanningAgent(),
        new PlanningAgent()
            .configure(Setting.of(Map.of("replan", "on-shortcut", "without-plan", "react"))),
        new HybridAgent(),
        new GreedyActionAgent());
  }

  private static MazeRules sight(int rooms) {
    return MazeRules.read(Setting.of(Map.of("sight", rooms)));
  }

  private static List<Event> trace(World world, Agent agent, Interference changes, long seed) {
    List<Event> events = new ArrayList<>();
    EpisodeResult result =
        Episodes.trace(new Setup(world, changes, Trials.player(agent), seed, 40), events::add);
    assertThat(result.problem()).isEmpty();
    return events;
  }

  @ParameterizedTest
  @MethodSource("agents")
  void sightAcrossTheMapIsFullSight(Agent agent) {
    List<Maze> mazes = Mazes.generate(MAPS).subList(0, 1);
    List<Trials.Trial> full = Trials.on(mazes, MazeRules.DEFAULT, 40);
    // From a corner, 9 falls one room short of the far corner and still sees all of its doors.
    for (int rooms : List.of(9, 99)) {
      List<Trials.Trial> wide = Trials.on(mazes, sight(rooms), 40);
      for (int i = 0; i < full.size(); i++) {
        assertThat(wide.get(i).play(Trials.player(agent)))
            .isEqualTo(full.get(i).play(Trials.player(agent)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("agents")
  void anAgentActsAlikeInWorldsThatDifferOnlyWhereItHasNotLooked(Agent agent) {
    int hiddenDoors = 0;
    for (Maze maze : Mazes.generate(MAPS)) {
      for (int seed = 0; seed < 4; seed++) {
        Interference changes = new Interference(1.5, 0.1, 0.5);
        MazeWorld world = new MazeWorld("one", maze, sight(1));
        List<Event> events =
            trace(world, agent, changes, seed).stream().filter(event -> event.time() < 4).toList();
        Set<Door> open = new HashSet<>(maze.open());
        for (int door = 0; door < maze.doors().size(); door++) {
          if (!wasSeen(world, door, events)) {
            hiddenDoors++;
            if (!open.remove(maze.doors().get(door))) {
              open.add(maze.doors().get(door));
            }
          }
        }
        Maze other =
            new Maze(maze.grid(), maze.start(), maze.goal(), maze.buttons(), open, maze.walls());
        assertThat(deeds(trace(new MazeWorld("other", other, sight(1)), agent, changes, seed)))
            .isEqualTo(deeds(events));
      }
    }
    assertThat(hiddenDoors).isGreaterThan(100);
  }

  @Test
  void theAgentTakesUnseenDoorsToBeOpenAndRemembersTheRest() {
    Maze maze = Mazes.parse("{size: 4x1, start: A1, goal: D1, open: [A1-B1, B1-C1]}");
    MazeWorld world = new MazeWorld("corridor", maze, sight(0));
    BoolFact last = world.layout().open(2);
    Simulation simulation = world.start(Interference.NONE, 1);
    assertThat(simulation.state().get(last)).isFalse();
    assertThat(simulation.observed().get(last)).isTrue();
    assertThat(world.task().initial().get(last)).isTrue();
    for (String move : List.of("move a1 b1", "move b1 c1", "move c1 b1", "move b1 a1")) {
      simulation.apply(world.task().action(move));
    }
    assertThat(simulation.observed().get(last)).isFalse();
    // H1 leads along the path that it believes clear, up to the closed door.
    assertThat(trace(world, new InactiveAgent(), Interference.NONE, 1))
        .filteredOn(event -> event.kind() == Event.Kind.ACTION_DONE)
        .hasSize(2);
  }

  @Test
  void aStoredMapKeepsItsSight() {
    MazeWorld world = new MazeWorld("one", Mazes.generate(MAPS).get(0), sight(2));
    assertThat(((MazeWorld) new MazeKind().restore("one", world.definition())).rules())
        .isEqualTo(sight(2));
  }

  private static boolean wasSeen(MazeWorld world, int door, List<Event> events) {
    return IntStream.range(0, world.layout().maze().grid().rooms())
        .filter(
            room -> events.stream().anyMatch(event -> event.state().get(world.layout().at(room))))
        .anyMatch(room -> world.sight().sees(room, door));
  }

  private static List<String> deeds(List<Event> events) {
    return events.stream()
        .filter(event -> event.time() < 4 && event.kind() != Event.Kind.WORLD_CHANGED)
        .map(event -> event.time() + " " + event.kind() + " " + event.actions())
        .toList();
  }
}
