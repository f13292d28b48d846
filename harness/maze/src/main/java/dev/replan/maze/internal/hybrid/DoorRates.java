package dev.replan.maze.internal.hybrid;

import dev.replan.maze.MazeTask;
import dev.replan.planning.BoolFact;
import dev.replan.planning.StateView;
import java.util.function.IntPredicate;

/** How often doors open and close by themselves, estimated from the ones seen to do so. */
final class DoorRates {
  private final MazeTask layout;

  // A weak prior of a calm world: a few seconds of evidence outweigh it, and no rate is ever zero.
  private double openings = 0.2;
  private double secondsClosed = 400;
  private double closings = 0.2;
  private double secondsOpen = 20;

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
    return openings / secondsClosed;
  }

  /** Returns how often an open door closes, a second. */
  double closing() {
    return closings / secondsOpen;
  }
}
