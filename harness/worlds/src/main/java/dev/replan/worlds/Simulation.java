package dev.replan.worlds;

import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A world during one episode: its state and the rules by which that changes. The {@link Episode}
 * owns the clock and calls these methods in time order.
 */
public interface Simulation {
  /** Returns what is true now. It is one object throughout, and changes in place. */
  StateView state();

  /**
   * Returns what the agent takes to be true now, which is also one object throughout. If it is not
   * {@link #state()}, the agent learns of no change but through it.
   */
  default StateView observed() {
    return state();
  }

  /** Tells the world that the clock has moved on, before anything happens at that time. */
  default void advanceTo(double time) {}

  /** Returns when the world next changes on its own, or infinity if it never will. */
  double nextChange();

  /**
   * Makes the change that is due at {@link #nextChange()}, and says whether it altered anything.
   */
  boolean change();

  Timing timing(Action action);

  /** Tells the world that an action is under way, from now until {@link #works} is asked. */
  default void begin(Action action) {}

  /**
   * Says whether an action under way will take effect. It is asked once, at the time of its test.
   */
  default boolean works(Action action) {
    return action.isApplicable(state());
  }

  /**
   * Makes an action that works take effect. The outcome may be another than the task predicts, and
   * may be drawn from the seed; the agent then meets the difference as a change.
   */
  void apply(Action action);

  /** Tells the world of the agent's new plan, for a measure. It must not change what happens. */
  default void planAdopted(List<Action> steps) {}

  /** Returns whether the episode has been won or lost. */
  Status status();

  /**
   * Returns the value of one of {@link World#measures()} as the episode ends, or NaN if it has
   * none.
   */
  default double measure(Measure measure) {
    return Double.NaN;
  }

  /**
   * Returns the action that one of {@link World#reflexes()} calls for on what is observed, if any.
   */
  default @Nullable Action reflex(Reflex reflex) {
    return null;
  }

  /** Returns an independent simulation with the same present and future, if the world can. */
  default Optional<Simulation> fork() {
    return Optional.empty();
  }

  /** Returns the shortest time between two looks of a waiting agent; 0 wakes it at any change. */
  default double wakeInterval() {
    return 0;
  }

  /** Draws the world for a replay, one string a row and one character a cell, if it has a grid. */
  default List<String> picture() {
    return List.of();
  }

  /**
   * Tells a replay for how many more seconds the last action keeps the body busy, in a game that
   * keeps count of that itself and not through {@link #timing}.
   */
  default double busyFor() {
    return 0;
  }

  /** Tells a replay why an episode that has just been lost or has timed out was not won. */
  default Optional<String> whyLost() {
    return Optional.empty();
  }

  /** Where an episode stands. */
  enum Status {
    RUNNING,
    WON,
    LOST
  }

  /**
   * The course of an action, in seconds from its start.
   *
   * @param test when its precondition is tested
   * @param effect when it takes effect, or is seen to have failed
   * @param ready when the agent can act again
   */
  record Timing(double test, double effect, double ready) {
    public Timing {
      if (!(0 <= test && test <= effect && effect <= ready && ready > 0)) {
        throw new IllegalArgumentException("an action's times must be in order and not all zero");
      }
    }
  }
}
