package dev.replan.games.gauntlet;

import dev.replan.planning.Fact;
import dev.replan.planning.agent.Brain;
import dev.replan.planning.agent.Goal;
import dev.replan.planning.agent.Slot;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;
import dev.replan.worlds.kit.Pilot;
import java.util.Optional;

/** Plans the whole fight at once, and looks for a safer plan when an enemy comes or goes. */
public final class PlanningFighter extends GameAgent {
  public PlanningFighter() {
    super("fighter-goap", GauntletKind.NAME);
  }

  @Override
  public Optional<String> planner() {
    return Pilot.EMBEDDED;
  }

  @Override
  public void run(Episode episode) {
    Pilot.playInTurns(Lazy.BRAIN, episode);
  }

  /** Keeps the work of building a brain out of every command's start. */
  private static final class Lazy {
    static final Brain<Episode> BRAIN =
        Pilot.brainFor(Fighting.TASK)
            .goal(Goal.of("clear the yard", Fighting.ENEMIES.none()))
            .replanOn(Fighting.SLOTS.stream().map(Slot::filled).toArray(Fact[]::new))
            .replanOn(Fighting.CLIPS)
            .build();
  }
}
