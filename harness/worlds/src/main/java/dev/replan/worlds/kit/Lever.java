package dev.replan.worlds.kit;

import dev.replan.planning.BoolFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import java.util.function.Predicate;

/** One of the things that a change may pick, as it picks doors in the maze. */
public sealed interface Lever {
  /** A fact that a friendly pick sets to its helpful value, and a hostile one to the other. */
  record Volatile(BoolFact fact, boolean helpfulValue) implements Lever {}

  /** Something that happens if a pick of its own mood meets it while it is possible. */
  record Happening(Mood mood, Predicate<StateView> possible, Pull effect) implements Lever {}

  /** The picks that a happening answers to. */
  enum Mood {
    FRIENDLY,
    HOSTILE,
    ANY;

    public boolean fits(boolean friendlyPick) {
      return this == ANY || (this == FRIENDLY) == friendlyPick;
    }

    /** Returns the chance that a pick fits. */
    public double chance(double friendliness) {
      return this == ANY ? 1 : this == FRIENDLY ? friendliness : 1 - friendliness;
    }
  }

  /** What a happening does. */
  @FunctionalInterface
  interface Pull {
    /**
     * Turns {@code after}, a copy of {@code before}, into the next state.
     *
     * @param draws this pick's own, which nothing that happened earlier has moved
     */
    void apply(StateView before, MutableState after, boolean friendly, Draws draws);
  }
}
