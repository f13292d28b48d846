package dev.replan.worlds.agents;

import dev.replan.config.YamlFiles;
import dev.replan.maze.MazeRules;
import dev.replan.maze.MazeWorld;
import dev.replan.maze.Mazes;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Planner;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Interference;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.episode.Worker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Seeded episodes on generated maps, for any agent to play. */
public final class Trials {
  private static final Planner GOAP = Mazes.planner("goap");

  /** An episode without its agent. */
  public record Trial(MazeWorld world, Interference interference, long seed, double timeout) {
    public Setup with(Player player) {
      return new Setup(world, interference, player, seed, timeout);
    }

    public EpisodeResult play(Player player) {
      try (Worker worker = new Worker()) {
        return Episodes.run(with(player), worker);
      }
    }
  }

  private Trials() {}

  public static List<Trial> on(String recipe, double timeout) {
    return on(Mazes.generate(recipe), MazeRules.DEFAULT, timeout);
  }

  /** Returns each map under a slow, a middling and a fast world at the paper's friendliness. */
  public static List<Trial> on(List<Maze> mazes, MazeRules rules, double timeout) {
    List<Trial> trials = new ArrayList<>();
    for (Maze maze : mazes) {
      MazeWorld world = new MazeWorld("test", maze, rules);
      for (double friendliness : List.of(0.0, 0.15, 0.3, 0.5, 0.7)) {
        for (Interference interference :
            List.of(
                new Interference(3, 0.05, friendliness),
                new Interference(1.5, 0.1, friendliness),
                new Interference(0.5, 0.2, friendliness))) {
          trials.add(new Trial(world, interference, trials.size(), timeout));
        }
      }
    }
    return trials;
  }

  public static Player player(Agent agent) {
    return Player.of(agent).with(BoundedPlanner.of(GOAP));
  }

  /** Returns a player whose every call takes so many seconds. */
  public static Player player(Agent agent, double latency) {
    return Player.of(agent)
        .with(BoundedPlanner.of(GOAP))
        .with(new Deliberation.Modelled(latency, 0, 0));
  }

  public static Agent planning(String options) {
    return new PlanningAgent().configure(YamlFiles.parse("{" + options + "}", "test", Path.of("")));
  }
}
