package dev.replan.games.colony;

import dev.replan.planning.Fact;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.Goal;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;
import dev.replan.worlds.kit.Pilot;
import java.util.Optional;

/**
 * Plans the whole order, and looks for a faster plan after each walk and when a source changes.
 * That was the fastest of four rules for looking again, on other maps than the preset's.
 */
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
    Economy economy = ((ColonyWorld) episode.world()).economy();
    Brain<Episode> brain =
        Pilot.brainFor(economy.task)
            .goal(Goal.of("fill the order", economy.task.goal()))
            .replanOn(economy.rich.all().toArray(Fact[]::new))
            .replanOn(economy.at)
            .build();
    Pilot.playInTurns(brain, episode);
  }
}
