package dev.replan.benchmarks;

import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How long one planner takes on one question.
 *
 * @param steps the length of its plan, or {@link #NO_PLAN}
 */
record Timing(double micros, int steps) {
  static final int NO_PLAN = -1;
  private static final int ROUNDS = 7;

  /** Returns the median of several rounds. */
  static Timing median(Callable<Timing> round) throws Exception {
    double[] micros = new double[ROUNDS];
    int steps = NO_PLAN;
    for (int i = 0; i < ROUNDS; i++) {
      Timing timing = round.call();
      micros[i] = timing.micros();
      steps = timing.steps();
    }
    return new Timing(StatUtils.percentile(micros, 50), steps);
  }

  /** Repeats a search, which returns its plan's length, for some time and gives the mean. */
  static Timing mean(long millis, Callable<Integer> search) throws Exception {
    long start = System.nanoTime();
    long elapsed;
    int calls = 0;
    int steps;
    do {
      steps = search.call();
      calls++;
      elapsed = System.nanoTime() - start;
    } while (elapsed < millis * 1_000_000);
    return new Timing(elapsed / 1e3 / calls, steps);
  }
}
