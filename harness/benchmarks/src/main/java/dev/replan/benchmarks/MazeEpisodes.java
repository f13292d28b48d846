package dev.replan.benchmarks;

import dev.replan.config.YamlFiles;
import dev.replan.maze.MazeRules;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.Recipe;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.Solver;
import dev.replan.planning.search.GoapPlanner;
import dev.replan.worlds.Interference;
import dev.replan.worlds.World;
import dev.replan.worlds.agents.PlanningAgent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded episodes of the {@code goap} agent on generated maps, and the calls that it makes. */
final class MazeEpisodes {
  private static final int MAPS = 3;
  private static final List<Double> FRIENDLINESS = List.of(0.0, 0.15, 0.3, 0.5, 0.7);
  static final int COUNT = MAPS * 5;

  private static final long SEED = 1;
  private static final double DELAY = 1.5;
  private static final double IMPACT = 0.1;

  /** The paper's time-outs up to 10x10 come to about this. */
  private static final double SECONDS_A_SIDE = 25;

  /** Calls are sampled from this much of an episode, since whole ones are slow on large maps. */
  private static final double SAMPLED_SECONDS = 30;

  private MazeEpisodes() {}

  /** Returns an episode for each friendliness of the paper on maps of few, more and all buttons. */
  static List<Setup> on(int side) {
    return on(side, SECONDS_A_SIDE * side);
  }

  private static List<Setup> on(int side, double timeout) {
    String recipe = "{size: " + side + "x" + side + ", count: " + MAPS + "}";
    Player player = Player.of(new PlanningAgent()).with(BoundedPlanner.of(new GoapPlanner()));
    List<Setup> setups = new ArrayList<>();
    for (Maze maze : Recipe.read(YamlFiles.parse(recipe, "recipe", Path.of("")), SEED).generate()) {
      World world = new MazeWorld("maze", maze, MazeRules.DEFAULT);
      for (double friendliness : FRIENDLINESS) {
        Interference interference = new Interference(DELAY, IMPACT, friendliness);
        setups.add(new Setup(world, interference, player, SEED + setups.size(), timeout));
      }
    }
    return setups;
  }

  /** Draws from the calls of those episodes, either from those that find a plan or the others. */
  static List<Call> sampleCalls(int side, boolean withPlan, int count) {
    List<Call> calls = new ArrayList<>();
    Map<World, Solver> solvers = new HashMap<>();
    String name = side + "x" + side + (withPlan ? ", plan" : ", no plan");
    for (Setup setup : on(side, SAMPLED_SECONDS)) {
      World world = setup.world();
      Solver solver = solvers.computeIfAbsent(world, key -> new GoapPlanner().prepare(key.task()));
      Budget budget = Budget.unlimited().withEvaluations(world.evaluationLimit());
      Episodes.trace(
          setup,
          event -> {
            if (event.kind() == Event.Kind.THINKING_STARTED && event.time() > 0) {
              calls.add(new Call(name, world.task(), solver, event.state(), budget));
            }
          });
    }
    Collections.shuffle(calls, new Random(SEED));
    return calls.stream()
        .filter(call -> (call.run() instanceof Answer.Solved) == withPlan)
        .limit(count)
        .toList();
  }
}
