package dev.replan.games.gauntlet;

import dev.replan.planning.Fact;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.Goal;
import dev.replan.planning.agent.Slot;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.Pilot;
import dev.replan.worlds.kit.TurnTakingAgent;

/** Plans the whole fight at once, and looks for a safer plan when an enemy comes or goes. */
public final class PlanningFighter extends TurnTakingAgent {
  public PlanningFighter() {
    super("fighter-goap", GauntletKind.NAME);
  }

  @Override
  protected Brain<Episode> buildBrain() {
    return Pilot.brainFor(Fighting.TASK)
        .goal(Goal.of("clear the yard", Fighting.ENEMIES.none()))
        .replanOn(Fighting.SLOTS.stream().map(Slot::filled).toArray(Fact[]::new))
        .replanOn(Fighting.CLIPS)
        .build();
  }
}
