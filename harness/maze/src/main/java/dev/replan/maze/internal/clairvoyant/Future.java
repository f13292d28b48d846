package dev.replan.maze.internal.clairvoyant;

import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.StateView;
import dev.replan.worlds.kit.ChangeStream;
import java.util.Arrays;

/** Every moment up to the time-out at which interference sets each door, even to how it is. */
final class Future {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** Times in rising order. */
  private static final class Times {
    private double[] times = new double[4];
    private int size;

    void add(double time) {
      if (size == times.length) {
        times = Arrays.copyOf(times, 2 * size);
      }
      times[size++] = time;
    }

    double firstAfter(double time) {
      int index = countUpTo(time);
      return index == size ? NEVER : times[index];
    }

    double lastUpTo(double time) {
      int index = countUpTo(time);
      return index == 0 ? -NEVER : times[index - 1];
    }

    private int countUpTo(double time) {
      int found = Arrays.binarySearch(times, 0, size, time);
      return found >= 0 ? found + 1 : -found - 1;
    }
  }

  private final Times[] openings;
  private final Times[] closings;

  Future(MazeTask layout, StateView start, ChangeStream changes, double timeout) {
    openings = new Times[layout.doorCount()];
    closings = new Times[layout.doorCount()];
    for (int door = 0; door < layout.doorCount(); door++) {
      openings[door] = new Times();
      closings[door] = new Times();
      (start.get(layout.open(door)) ? openings : closings)[door].add(-1);
    }
    while (changes.next() <= timeout) {
      double time = changes.next();
      changes.change(
          layout.doorCount(),
          (door, open) -> {
            (open ? openings : closings)[door].add(time);
            return true;
          });
    }
  }

  double nextOpening(int door, double after) {
    return openings[door].firstAfter(after);
  }

  /** Returns when a door was last set open, up to and including a time. */
  double lastOpening(int door, double time) {
    return openings[door].lastUpTo(time);
  }

  /** Returns when a door was last set closed, up to and including a time. */
  double lastClosing(int door, double time) {
    return closings[door].lastUpTo(time);
  }
}
