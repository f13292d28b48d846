package dev.replan.maze.internal.hybrid;

import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.BoolFact;
import dev.replan.planning.StateView;
import java.util.function.IntPredicate;

/** How often doors open and close by themselves, estimated from the ones seen to do so. */
final class DoorRates {
  /** The prior for opening, as if seen already. A few seconds of watching outweigh it. */
  private static final double PRIOR_OPENINGS = 0.2;

  private static final double PRIOR_SECONDS_CLOSED = 100;

  /**
   * Few doors are open at first, so closing is learned late. Until then it is guessed from opening,
   * since a world that moves doors one way moves them the other way too.
   */
  private static final double PRIOR_CLOSINGS = 1.5;

  private static final double CLOSINGS_PER_OPENING = 4;
  private static final double LEAST_PRIOR_CLOSING = 0.03;

  private final MazeTask layout;
  private double openings;
  private double secondsClosed;
  private double closings;
  private double secondsOpen;

  DoorRates(MazeTask layout) {
    this.layout = layout;
  }

  /**
   * Takes in how the watched doors are, and how they would be if left alone, after so many seconds.
   */
  void observe(StateView expected, StateView seen, IntPredicate watched, double seconds) {
    for (int door = 0; door < layout.doorCount(); door++) {
      if (!watched.test(door)) {
        continue;
      }
      BoolFact open = layout.open(door);
      if (expected.get(open)) {
        secondsOpen += seconds;
        closings += seen.get(open) ? 0 : 1;
      } else {
        secondsClosed += seconds;
        openings += seen.get(open) ? 1 : 0;
      }
    }
  }

  /** Returns how often a closed door opens, a second. */
  double opening() {
    return (openings + PRIOR_OPENINGS) / (secondsClosed + PRIOR_SECONDS_CLOSED);
  }

  /** Returns how often an open door closes, a second. */
  double closing() {
    double prior = LEAST_PRIOR_CLOSING + CLOSINGS_PER_OPENING * opening();
    return (closings + PRIOR_CLOSINGS) / (secondsOpen + PRIOR_CLOSINGS / prior);
  }
}
