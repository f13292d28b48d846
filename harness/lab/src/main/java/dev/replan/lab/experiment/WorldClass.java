package dev.replan.lab.experiment;

import dev.replan.worlds.World;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Worlds that are reported together and share a time-out.
 *
 * @param timeout in seconds; empty for {@code auto} until {@link AutoTimeout} has settled it
 * @param swept the {@link SweptValue#cell()} of each key that a sweep set
 */
public record WorldClass(
    String name, List<World> worlds, OptionalDouble timeout, Map<String, String> swept) {
  public WorldClass withTimeout(double seconds) {
    return new WorldClass(name, worlds, OptionalDouble.of(seconds), swept);
  }
}
