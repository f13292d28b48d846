package dev.replan.planning.agent;

/**
 * Writes what an agent perceives to its blackboard.
 *
 * @param <B> the game's object for one agent
 */
@FunctionalInterface
public interface Sensor<B> {
  void sense(B body, Blackboard memory);
}
