package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeWorld;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Reflexes;
import dev.replan.worlds.agents.PlanningAgent;
import java.util.Optional;

/**
 * The best agent found. In a maze it plans for the changes that it expects. Elsewhere it is the
 * planning agent with the options that pay.
 */
public final class HybridAgent implements Agent {
  @Override
  public String name() {
    return "hybrid";
  }

  @Override
  public Reflexes reflexes() {
    return Reflexes.BASIC;
  }

  @Override
  public Optional<String> planner() {
    return Optional.of("goap");
  }

  @Override
  public void run(Episode episode) {
    if (episode.world() instanceof MazeWorld maze) {
      new Wayfinder(episode, maze).run();
    } else {
      PlanningAgent.tuned().run(episode);
    }
  }
}
