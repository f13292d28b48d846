package dev.replan.worlds.kit;

import dev.replan.worlds.Agent;
import dev.replan.worlds.World;

/** An agent that is written for one kind of world. */
public abstract class GameAgent implements Agent {
  private final String name;
  private final Class<? extends World> home;

  protected GameAgent(String name, Class<? extends World> home) {
    this.name = name;
    this.home = home;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final boolean supports(World world) {
    return home.isInstance(world);
  }
}
