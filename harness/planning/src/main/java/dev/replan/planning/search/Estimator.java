package dev.replan.planning.search;

import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.OptionalInt;

/** FF's heuristic for code outside the searches. It belongs to one thread. */
public final class Estimator {
  private final RelaxedPlan heuristic;
  private final long[] words;

  public Estimator(Task task) {
    int[] weights = Weights.uniform(task.actions().size());
    heuristic =
        new RelaxedPlan(
            Relaxer.relax(task, new Flags(task)), weights, Exploration.Order.CHEAPEST_EARLY);
    words = new long[task.initial().wordCount()];
  }

  /** Returns the length of a plan that ignores deletes, or nothing if there is not even that. */
  public OptionalInt estimate(StateView state) {
    state.copyWords(words, 0);
    int value = heuristic.evaluate(words);
    return value == RelaxedPlan.DEAD_END ? OptionalInt.empty() : OptionalInt.of(value);
  }
}
