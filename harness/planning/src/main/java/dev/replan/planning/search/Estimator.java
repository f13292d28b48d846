package dev.replan.planning.search;

import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.heuristic.Relaxer;
import dev.replan.planning.search.heuristic.Settling;
import dev.replan.planning.search.heuristic.Weights;
import dev.replan.planning.search.space.Flags;
import java.util.OptionalInt;

/** FF's heuristic for code outside the searches. It belongs to one thread. */
public final class Estimator {
  private final RelaxedPlan heuristic;
  private final long[] words;

  public Estimator(Task task) {
    int[] weights = Weights.uniform(task.actions().size());
    heuristic =
        new RelaxedPlan(
            Relaxer.relax(task, new Flags(task)), weights, Settling.CHEAPEST_EARLY, new Meter());
    words = new long[task.initial().wordCount()];
  }

  /** Returns the length of a plan that ignores deletes, or nothing if there is not even that. */
  public OptionalInt estimate(StateView state) {
    state.copyWords(words, 0);
    double value = heuristic.estimate(words);
    return value == Heuristic.DEAD_END ? OptionalInt.empty() : OptionalInt.of((int) value);
  }
}
