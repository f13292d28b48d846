package dev.replan.worlds.optimal;

import dev.replan.worlds.Odds.InexactException;
import dev.replan.worlds.optimal.MoveGraph.Spread;
import java.util.Arrays;

/**
 * Backward induction (Bellman, 1957): the best chance with one more tick left follows from those
 * with fewer. It stops early once further ticks cannot matter.
 */
final class Induction {
  private static final long MOST_VALUES = 60_000_000;
  private static final double MOST_WORK = 2e10;

  /** The work of a sweep over even the smallest graph, which keeps their count within an int. */
  private static final int LEAST_WORK = 100;

  /**
   * An option is given up only for one that is better by this share. Among equals the policy so
   * keeps the one that got there with the least time, and never dawdles because time is plenty.
   */
  private static final double GAIN = 1e-12;

  private static final double ERROR = 1e-7;

  private final MoveGraph graph;
  private final Timetable timetable;

  /** The chances with the last few numbers of ticks left, as a ring. */
  private final double[][] values;

  Induction(MoveGraph graph, Timetable timetable) {
    this.graph = graph;
    this.timetable = timetable;
    long layers = graph.longestSpan() + 1L;
    if (layers * graph.moments().size() > MOST_VALUES) {
      throw new InexactException(
          "its durations are too finely divided for so many states; make them multiples of a longer step");
    }
    values = new double[(int) layers][graph.moments().size()];
    Arrays.stream(values).forEach(layer -> layer[MarkovStateTable.WON] = 1);
  }

  /** Fills the timetable, and returns the chance from the first moment. */
  double run(long horizon) {
    int left = 0;
    int quiet = 0;
    while (left < horizon && quiet < values.length) {
      MoveGraph.stopIfInterrupted();
      if ((double) left * (graph.transitions() + LEAST_WORK) > MOST_WORK) {
        throw new InexactException(
            "its chances still grow after " + left + " steps of time; set a shorter time-out");
      }
      // No later tick gains more than the most that one of the last few did.
      double gain = sweep(++left);
      quiet = gain * (horizon - left) < ERROR ? quiet + 1 : 0;
    }
    return Math.min(1, values[left % values.length][1]);
  }

  /** Returns the most that any moment gains from this tick. */
  private double sweep(int left) {
    double[] now = values[left % values.length];
    double[] before = values[(left - 1) % values.length];
    double gain = 0;
    for (int moment = 1; moment < now.length; moment++) {
      now[moment] = choose(moment, left);
      gain = Math.max(gain, now[moment] - before[moment]);
    }
    return gain;
  }

  private double choose(int moment, int left) {
    int[] row = graph.row(moment);
    int held = timetable.latest(moment);
    double heldValue = 0;
    int best = Timetable.NONE;
    double bestValue = 0;
    int at = 0;
    for (int option = 0; at < row.length; option++) {
      Spread spread = graph.spread(row[at]);
      int then = left - spread.span();
      double value = then < 0 ? 0 : spread.mean(values[then % values.length], row, at + 1);
      heldValue = option == held ? value : heldValue;
      if (value > bestValue) {
        best = option;
        bestValue = value;
      }
      at += 1 + spread.targets();
    }
    if (bestValue > heldValue * (1 + GAIN)) {
      timetable.add(moment, left, best);
      return bestValue;
    }
    return heldValue;
  }
}
