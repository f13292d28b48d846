package dev.replan.worlds.kit;

import dev.replan.planning.BoolFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** One of the things that a change may pick, as it picks doors in the maze. */
public sealed interface Lever {
  /** A fact that a friendly pick sets to its helpful value, and a hostile one to the other. */
  record Volatile(BoolFact fact, boolean helpfulValue) implements Lever {}

  /**
   * Something that happens if a pick of its own mood meets it while it is possible.
   *
   * @param effect writes the state after it, given the state before
   */
  record Happening(
      boolean friendly, Predicate<StateView> possible, BiConsumer<StateView, MutableState> effect)
      implements Lever {}
}
