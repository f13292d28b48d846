package dev.replan.worlds;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import org.jspecify.annotations.Nullable;

/**
 * A model of a changing world during one episode, by which {@code hybrid} chooses. It may use the
 * task, the world's rules and what the agent observes, but never {@link Episode#simulation()}.
 */
public interface Outlook {
  /**
   * A stretch of time as the agent saw it.
   *
   * @param action what the agent did, on advice or by reflex; null if it waited or thought
   * @param worked whether the action took effect; false if there was none
   * @param after the observed state, which goes on changing in place
   */
  record Span(
      State before, @Nullable Action action, boolean worked, StateView after, double seconds) {}

  /** What to do next. */
  sealed interface Advice {
    /** Carry out an action of the world's task. */
    record Act(Action action) implements Advice {}

    /**
     * Wait for a change, at most until a time. A time that is not in the future asks for new advice
     * at once.
     */
    record Wait(double until) implements Advice {}
  }

  /**
   * Takes in an action, a wait, or the time that passed inside {@link #advise}. Together the spans
   * cover the episode without a gap.
   */
  void observe(Span span);

  /** Thinks, pays for that through the episode, and says what to do. It performs no action. */
  Advice advise();
}
