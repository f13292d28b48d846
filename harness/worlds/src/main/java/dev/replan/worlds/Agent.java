package dev.replan.worlds;

import dev.replan.config.Setting;
import java.util.List;
import java.util.Optional;

/**
 * A way of behaving. It is immutable and shared between threads, so what it remembers during an
 * episode lives in {@link #run}. Found with {@link java.util.ServiceLoader}.
 */
public interface Agent {
  /** Returns the name that experiment files use. */
  String name();

  /** Acts until {@link Episode#isOver()}. An agent that returns earlier stands still from then. */
  void run(Episode episode);

  /** Returns whether this agent can act in a world. By default it relies on the world's task. */
  default boolean supports(World world) {
    return world.taskIsFaithful();
  }

  /** Returns which of a world's reflexes are on unless the agent's definition says otherwise. */
  default Reflexes reflexes() {
    return Reflexes.NONE;
  }

  /**
   * Returns the planner used unless the definition names one; nothing if this agent never plans.
   */
  default Optional<String> planner() {
    return Optional.empty();
  }

  /**
   * Returns whether this agent tells the episode of its own thinking, through {@link
   * Episode#think}, {@link Episode#chargeSlice} or {@link Episode#chargeDecision}. Any other agent
   * thinks for free, unless its definition has a {@code deliberation}: then each of its actions is
   * charged as one decision.
   */
  default boolean thinks() {
    return planner().isPresent();
  }

  /**
   * Returns whether this agent acts alike whenever it is shown the same. If not, all that it does
   * is recorded, and a replay runs without it.
   */
  default boolean isRepeatable() {
    return true;
  }

  /** Lists the keys of its own that this agent's definition may have. */
  default List<String> options() {
    return List.of();
  }

  /** Returns this agent with the {@link #options()} that a definition sets. */
  default Agent configure(Setting definition) {
    return this;
  }
}
