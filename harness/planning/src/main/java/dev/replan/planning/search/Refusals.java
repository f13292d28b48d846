package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Effort;
import dev.replan.planning.Solver;
import dev.replan.planning.Task;
import java.util.function.Supplier;

/** What the planners that promise cheapest plans do with a task for which they cannot. */
public final class Refusals {
  private Refusals() {}

  /**
   * Refuses a task in which the cheapest plan need not be the best.
   *
   * @throws IllegalArgumentException with the reason
   */
  public static void requireNoGain(Task task) {
    if (task.gain().isPresent()) {
      throw new IllegalArgumentException(
          "("
              + task.gain().get()
              + ") may improve the metric, so no plan can be proved the best; plain goap finds some plan");
    }
  }

  /** Returns a solver, or one that fails with the reason why it could not be made. */
  public static Solver orFailure(Supplier<Solver> maker) {
    try {
      return maker.get();
    } catch (IllegalArgumentException refusal) {
      return (from, budget) -> new Answer.Failed("" + refusal.getMessage(), Effort.NONE);
    }
  }
}
