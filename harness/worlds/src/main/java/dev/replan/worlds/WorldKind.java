package dev.replan.worlds;

import dev.replan.config.Setting;
import java.util.List;
import java.util.Map;

/** Makes worlds from an experiment file. Found with {@link java.util.ServiceLoader}. */
public interface WorldKind {
  String name();

  /** Returns the keys that mark an entry under {@code worlds:} as this kind's. */
  List<String> keys();

  /** Returns the further keys that such an entry may have, besides class and timeout. */
  default List<String> options() {
    return List.of();
  }

  /**
   * Returns the worlds of one entry.
   *
   * @param className the entry's class, for naming generated worlds
   * @param seed the experiment's seed, for generating them
   */
  List<World> load(Setting entry, String className, long seed);

  /** Returns the worlds of one entry by class, for a kind whose entries may make several. */
  default Map<String, List<World>> loadClasses(Setting entry, String className, long seed) {
    return Map.of(className, load(entry, className, seed));
  }

  /** Makes a world again from its {@link World#definition()}. */
  World restore(String name, String definition);

  /**
   * Lists the reflexes that its worlds may have, whose names any agent's definition may then use.
   */
  default List<Reflex> knownReflexes() {
    return List.of();
  }

  /** Lists agents that come with this kind, besides those that are found on their own. */
  default List<Agent> agents() {
    return List.of();
  }

  /** Returns the text of the experiment files that {@code replan run} knows by name. */
  default Map<String, String> presets() {
    return Map.of();
  }
}
