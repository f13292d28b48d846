package dev.replan.maze;

import dev.replan.config.Setting;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.planning.Action;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.Reflexes;
import dev.replan.worlds.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks to the reachable room nearest the goal, if that is nearer than its own. */
public final class GreedyAgent implements Agent {
  /** How nearness to the goal is measured. */
  enum Distance {
    GRID,
    STRAIGHT_LINE;

    double between(Grid grid, int a, int b) {
      int dx = grid.column(a) - grid.column(b);
      int dy = grid.row(a) - grid.row(b);
      return this == GRID ? grid.distance(a, b) : Math.sqrt(dx * dx + dy * dy);
    }
  }

  private final Distance distance;

  public GreedyAgent() {
    this(Distance.GRID);
  }

  private GreedyAgent(Distance distance) {
    this.distance = distance;
  }

  @Override
  public String name() {
    return "greedy";
  }

  @Override
  public boolean supports(World world) {
    return world instanceof MazeWorld;
  }

  @Override
  public Reflexes reflexes() {
    return Reflexes.ALL;
  }

  @Override
  public List<String> options() {
    return List.of("distance");
  }

  @Override
  public Agent configure(Setting definition) {
    return new GreedyAgent(
        definition.find("distance").map(name -> name.choice(Distance.class)).orElse(distance));
  }

  @Override
  public void run(Episode episode) {
    MazeSimulation maze = (MazeSimulation) episode.simulation();
    Policy policy = () -> step(maze);
    policy.follow(episode);
  }

  /** Returns the next move toward the best room, or null if the agent is in it. */
  public @Nullable Action step(MazeSimulation simulation) {
    Maze maze = simulation.layout().maze();
    Reach reach = simulation.reach();
    int best = simulation.room();
    double bestDistance = distance.between(maze.grid(), best, maze.goal());
    for (int i = 1; i < reach.size(); i++) {
      double candidate = distance.between(maze.grid(), reach.room(i), maze.goal());
      if (candidate < bestDistance) {
        best = reach.room(i);
        bestDistance = candidate;
      }
    }
    return best == simulation.room() ? null : reach.moveToward(best);
  }
}
