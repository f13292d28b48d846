package dev.replan.planning.agent;

import java.util.function.Consumer;

/**
 * Carries out an action in the game. Agents share it, so progress belongs in the body.
 *
 * @param <B> the game's object for one agent
 */
@FunctionalInterface
public interface Behaviour<B> {
  /**
   * Does one tick's work. On success the agent believes the action's effects, except on facts that
   * the behaviour has written itself: that is how it reports another outcome than the planned one.
   */
  Status perform(B body, Blackboard memory);

  /** Runs before the first {@link #perform}, in the same tick. */
  default void start(B body, Blackboard memory) {}

  /** Runs when the agent breaks off a behaviour that was still running. */
  default void cancel(B body, Blackboard memory) {}

  /** Returns a behaviour that succeeds in one tick. */
  static <B> Behaviour<B> instant(Consumer<? super B> deed) {
    return (body, memory) -> {
      deed.accept(body);
      return Status.SUCCESS;
    };
  }
}
