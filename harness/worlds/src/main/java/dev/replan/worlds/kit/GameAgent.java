package dev.replan.worlds.kit;

import dev.replan.worlds.Agent;
import dev.replan.worlds.World;
import java.util.function.Predicate;

/** An agent that is written for one kind of world. */
public abstract class GameAgent implements Agent {
  private final String name;
  private final Predicate<World> home;

  protected GameAgent(String name, Class<? extends World> home) {
    this.name = name;
    this.home = home::isInstance;
  }

  /** Makes an agent for the worlds of a {@link DomainKind}, which have no class of their own. */
  protected GameAgent(String name, String kind) {
    this.name = name;
    this.home = world -> world.kind().equals(kind);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final boolean supports(World world) {
    return home.test(world);
  }
}
