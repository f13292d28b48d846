package dev.replan.worlds.kit;

import dev.replan.planning.agent.Brain;
import dev.replan.worlds.Episode;
import dev.replan.worlds.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game agent that {@link Pilot#playInTurns plays in turns}, with one brain for all episodes. */
public abstract class TurnTakingAgent extends GameAgent {
  private @Nullable Brain<Episode> brain;

  protected TurnTakingAgent(String name, Class<? extends World> home) {
    super(name, home);
  }

  protected TurnTakingAgent(String name, String kind) {
    super(name, kind);
  }

  /** Is called once, for the first episode, so that commands which play none do not wait for it. */
  protected abstract Brain<Episode> buildBrain();

  @Override
  public final Optional<String> planner() {
    return Pilot.EMBEDDED;
  }

  @Override
  public final void run(Episode episode) {
    Pilot.playInTurns(brain(), episode);
  }

  private synchronized Brain<Episode> brain() {
    if (brain == null) {
      brain = buildBrain();
    }
    return brain;
  }
}
