package dev.replan.lab.experiment;

import dev.replan.worlds.World;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Worlds that are reported together and share a time-out.
 *
 * @param timeout in seconds; empty for {@code auto} until {@link AutoTimeout} has settled it
 */
public record WorldClass(String name, List<World> worlds, OptionalDouble timeout) {
  public WorldClass withTimeout(double seconds) {
    return new WorldClass(name, worlds, OptionalDouble.of(seconds));
  }
}
