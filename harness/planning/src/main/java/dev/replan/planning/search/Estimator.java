package dev.replan.planning.search;

import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.heuristic.Relaxer;
import dev.replan.planning.search.heuristic.Settling;
import dev.replan.planning.search.heuristic.Weights;
import dev.replan.planning.search.numeric.NumericSearches;
import dev.replan.planning.search.space.Flags;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;

/** FF's heuristic for code outside the searches. It belongs to one thread. */
public final class Estimator {
  private final ToDoubleFunction<long[]> heuristic;
  private final long[] words;

  public Estimator(Task task) {
    heuristic = task.isNumeric() ? NumericSearches.estimator(task) : relaxedPlan(task)::estimate;
    words = new long[task.initial().wordCount()];
  }

  private static RelaxedPlan relaxedPlan(Task task) {
    int[] weights = Weights.uniform(task.actions().size());
    return new RelaxedPlan(
        Relaxer.relax(task, new Flags(task)), weights, Settling.CHEAPEST_EARLY, new Meter());
  }

  /** Returns the length of a plan that ignores deletes, or nothing if there is not even that. */
  public OptionalInt estimate(StateView state) {
    state.copyWords(words, 0);
    double value = heuristic.applyAsDouble(words);
    return value == Heuristic.DEAD_END ? OptionalInt.empty() : OptionalInt.of((int) value);
  }
}
