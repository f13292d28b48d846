package dev.replan.adapters.protocol;

import dev.replan.worlds.Agent;
import dev.replan.worlds.World;

/** An agent whose decisions come through a {@link Dialogue}. */
public interface ProtocolAgent extends Agent {
  @Override
  default String name() {
    return "program";
  }

  /** A program may be written for any game, so the task need only name its facts and moves. */
  @Override
  default boolean supports(World world) {
    return true;
  }

  @Override
  default boolean thinks() {
    return true;
  }

  @Override
  default boolean isRepeatable() {
    return false;
  }
}
