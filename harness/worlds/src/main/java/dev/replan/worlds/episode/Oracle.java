package dev.replan.worlds.episode;

import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.World;
import java.util.List;
import java.util.Map;

/** A reference that knows more than an agent can, and whose thinking never takes time. */
public interface Oracle extends Agent {
  /** Acts as {@link #run(Episode)} does, but is told the condition. */
  default void run(Episode episode, Interference interference) {
    run(episode);
  }

  /** Lists what {@link #foresee} gives. Each becomes a column, as a world's measures do. */
  default List<Measure> measures() {
    return List.of();
  }

  /**
   * Works out what holds for every episode of a world under a condition, whatever its seed.
   *
   * @return a value for each of the {@link #measures()}, by name
   * @throws dev.replan.config.InputException if this reference cannot act there
   */
  default Map<String, Double> foresee(World world, Interference interference, double timeout) {
    return Map.of();
  }
}
