package dev.replan.worlds;

import dev.replan.planning.Action;
import org.jspecify.annotations.Nullable;

/** A reactive agent's own logic during one episode. */
@FunctionalInterface
public interface Policy {
  /** Returns what to do now, or null to wait for a change. */
  @Nullable Action choose();

  /** Plays an episode to its end. The agent's reflexes outrank this policy. */
  default void follow(Episode episode) {
    while (!episode.isOver()) {
      Action action = episode.reflex();
      if (action == null) {
        action = choose();
      }
      if (action == null) {
        episode.awaitChange();
      } else {
        episode.perform(action);
      }
    }
  }
}
