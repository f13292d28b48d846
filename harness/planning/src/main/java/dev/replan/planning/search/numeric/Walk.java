package dev.replan.planning.search.numeric;

import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.Arrays;

/** A state that actions move on, with the actions that it has taken. */
final class Walk {
  /** Bounds the work of one edge of a search. */
  private static final int MAX_STEPS = 4096;

  private final ForwardSpace space;
  private final IntList steps = new IntList();
  private long[] state;
  private long[] spare;

  Walk(ForwardSpace space) {
    this.space = space;
    state = new long[space.words()];
    spare = new long[state.length];
  }

  void begin(long[] from) {
    System.arraycopy(from, 0, state, 0, state.length);
    steps.clear();
  }

  /**
   * Takes an action if it applies, changes the state and the walk is not too long, and returns
   * whether it did.
   */
  boolean take(int action) {
    if (steps.size() == MAX_STEPS || !space.isApplicable(action, state)) {
      return false;
    }
    space.apply(action, state, spare);
    if (Arrays.equals(state, spare)) {
      return false;
    }
    long[] before = state;
    state = spare;
    spare = before;
    steps.add(action);
    return true;
  }

  /** Returns an array that the next step reuses. */
  long[] state() {
    return state;
  }

  IntList steps() {
    return steps;
  }
}
