package dev.replan.planning.goap;

import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Explanation;
import java.util.Optional;

/** Explains why a task has no plan, whichever planner found that out. */
public final class NoPlan {
  private NoPlan() {}

  /**
   * Explains a state from which a search has proved that there is no plan. The text gives the chain
   * of missing conditions from the goal to a fact that nothing achieves, or to conditions that
   * conflict. The work is bounded: in a large task without an {@linkplain #findObstacle obstacle}
   * it says only that every reachable state was searched.
   *
   * @throws IllegalArgumentException if it comes across a plan after all
   */
  public static String explain(Task task, StateView from) {
    return Explanation.of(task, from)
        .orElseThrow(() -> new IllegalArgumentException(task + " has a plan from this state"));
  }

  /**
   * Proves, without a search, that there is no plan even if actions undid nothing. An empty result
   * leaves the question open.
   */
  public static Optional<String> findObstacle(Task task, StateView from) {
    return Explanation.obstacle(task, from);
  }
}
