package dev.replan.games.colony;

import dev.replan.planning.Task;
import dev.replan.planning.agent.Goal;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;
import dev.replan.worlds.kit.Pilot;
import java.util.Optional;

/** Plans the whole order, from the first stick to the last blow of the hammer. */
public final class PlanningVillager extends GameAgent {
  public PlanningVillager() {
    super("villager-goap", ColonyWorld.class);
  }

  @Override
  public Optional<String> planner() {
    return Pilot.EMBEDDED;
  }

  @Override
  public void run(Episode episode) {
    Task task = episode.world().task();
    Pilot.playInTurns(
        Pilot.brainFor(task).goal(Goal.of("fill the order", task.goal())).build(), episode);
  }
}
