package dev.replan.pddlworlds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.maze.LiftedMaze;
import dev.replan.maze.layout.Maze;
import dev.replan.pddl.write.GroundPddl;
import dev.replan.planning.Budget;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.episode.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built-in maze and the PDDL world share no rule, so each tests the other. */
class MazeAsPddlTest {
  private static final String SETTINGS =
      "durations: {move: 1s, push: 0.2s}, volatile: {open: helpful-when-true},"
          + " rules: {reaction: 0.125s, test: 0.5}";
  private static final List<Interference> CONDITIONS =
      List.of(
          new Interference(0.5, 0.2, 0.3),
          new Interference(1.5, 0.1, 0.15),
          new Interference(3, 0.05, 0),
          new Interference(0.5, 0.1, 0.7));
  private static final int SEEDS = 40;

  private final Player goap =
      Player.of(new PlanningAgent())
          .withReflexes(Map.of("h1", false))
          .with(
              new BoundedPlanner(
                  Twins.planner("goap"), Budget.unlimited().withEvaluations(1000), false));

  @Test
  void agreesWithTheBuiltInMazeWithinSamplingError(@TempDir Path folder) throws IOException {
    List<World> builtIn = new ArrayList<>();
    List<World> lifted = new ArrayList<>();
    for (Maze maze : Twins.generate("{size: 5x5, count: 6, buttons: 10-80}")) {
      GroundPddl.Texts texts = LiftedMaze.write(maze);
      Files.writeString(folder.resolve("domain.pddl"), texts.domain());
      Files.writeString(folder.resolve("p.pddl"), texts.problem());
      World world = PddlWorldTest.load(folder, "p.pddl", SETTINGS);
      World twin = Twins.world(maze);
      assertThat(world.task().facts()).hasSameSizeAs(twin.task().facts());
      assertThat(world.task().actions()).hasSameSizeAs(twin.task().actions());
      lifted.add(world);
      builtIn.add(twin);
    }
    for (Interference condition : CONDITIONS) {
      List<EpisodeResult> expected = play(builtIn, condition);
      List<EpisodeResult> actual = play(lifted, condition);
      assertAgree(expected, actual, result -> result.success() ? 1 : 0);
      assertAgree(expected, actual, EpisodeResult::elapsed);
      assertAgree(expected, actual, EpisodeResult::actions);
    }
  }

  /** Both meet the same changes, so the test is on paired differences, at 3.5 standard errors. */
  private static void assertAgree(
      List<EpisodeResult> expected,
      List<EpisodeResult> actual,
      ToDoubleFunction<EpisodeResult> measure) {
    int n = expected.size();
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < n; i++) {
      double difference =
          measure.applyAsDouble(actual.get(i)) - measure.applyAsDouble(expected.get(i));
      sum += difference;
      squares += difference * difference;
    }
    double standardError = Math.sqrt((squares - sum * sum / n) / (n - 1) / n);
    assertThat(sum / n).isCloseTo(0, within(3.5 * standardError + 1e-9));
  }

  private List<EpisodeResult> play(List<World> worlds, Interference condition) {
    List<EpisodeResult> results = new ArrayList<>();
    try (Worker worker = new Worker()) {
      for (World world : worlds) {
        for (int i = 0; i < SEEDS; i++) {
          results.add(Episodes.run(new Setup(world, condition, goap, results.size(), 80), worker));
        }
      }
    }
    assertThat(results)
        .anyMatch(EpisodeResult::success)
        .allMatch(result -> result.problem().isEmpty());
    return results;
  }
}
