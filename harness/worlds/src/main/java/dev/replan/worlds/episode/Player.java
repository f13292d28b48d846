package dev.replan.worlds.episode;

import dev.replan.worlds.Agent;
import dev.replan.worlds.Reflexes;
import org.jspecify.annotations.Nullable;

/**
 * An agent with everything that its definition sets.
 *
 * @param reflexEvery the rules are checked before every this many actions, and after any wait
 * @param mind absent for an agent that never plans
 */
public record Player(Agent agent, Reflexes reflexes, int reflexEvery, @Nullable Mind mind) {
  public static Player of(Agent agent) {
    return new Player(agent, agent.reflexes(), 1, null);
  }

  public Player with(Mind other) {
    return new Player(agent, reflexes, reflexEvery, other);
  }

  public Player with(Reflexes other) {
    return new Player(agent, other, reflexEvery, mind);
  }

  /** Returns whether the agent calls a planner and waits for as long as the call is charged. */
  public boolean paysToThink() {
    return mind != null && !(agent instanceof Oracle);
  }

  /** Returns whether an episode comes out the same every time, with no record of its calls. */
  public boolean isRepeatable() {
    return mind == null || mind.isRepeatable();
  }
}
