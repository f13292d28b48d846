package dev.replan.worlds;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * What a world declares about its own chance. It says what may happen and how likely that is, never
 * what will. It is immutable and shared between threads.
 */
public interface Odds {
  /** A state that may come next. */
  record Successor(double chance, State state) {}

  /**
   * Changes that come at every multiple of a period, ahead of an action that ends at that moment.
   *
   * @param period in seconds
   * @param successors lists what one change may make of a state
   */
  record Changes(double period, Function<StateView, List<Successor>> successors) {}

  /** Says why something cannot be worked out exactly. */
  final class InexactException extends RuntimeException {
    public InexactException(String cause) {
      super(cause);
    }
  }

  /**
   * Lists the outcomes of an action that works, or of one of the {@link #events()}. Their chances
   * sum to 1, and a state may be listed more than once.
   *
   * @throws InexactException if there are too many to list; {@link #draw} still works then
   */
  List<Successor> outcomes(Action action, StateView before);

  /** Writes one of the {@link #outcomes}, drawn with the caller's random numbers. */
  void draw(Action action, StateView before, MutableState after, RandomGenerator random);

  /**
   * Lists actions without chance that between them have every effect that a choice or an event may
   * have. They are in no task. The list is empty if it does just what it says.
   */
  List<Action> ways(Action action);

  /** Returns the chance that an action fails although its precondition holds. */
  double slip();

  Simulation.Timing timing(Action action, StateView state);

  /** Lists the actions that only the world performs. How often it does so is not declared. */
  List<Action> events();

  /**
   * Returns how the world changes on its own under a condition, or nothing if it stands still.
   *
   * @throws InexactException if its changes do not have this form
   */
  Optional<Changes> changes(Interference interference);
}
