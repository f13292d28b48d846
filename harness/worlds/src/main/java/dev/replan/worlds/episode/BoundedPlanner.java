package dev.replan.worlds.episode;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.worlds.World;

/**
 * A planner with what one call to it may spend.
 *
 * @param worldLimit whether the world's own evaluation limit applies on top of that budget
 */
public record BoundedPlanner(Planner planner, Budget limit, boolean worldLimit) {
  /** Returns a planner under the world's limit. */
  public static BoundedPlanner of(Planner planner) {
    return new BoundedPlanner(planner, Budget.unlimited(), true);
  }

  public BoundedPlanner with(Planner other) {
    return new BoundedPlanner(other, limit, worldLimit);
  }

  boolean isRepeatable() {
    return planner.isRepeatable()
        && limit.nanos() == Long.MAX_VALUE
        && limit.bytes() == Long.MAX_VALUE;
  }

  Budget budget(World world) {
    return worldLimit ? limit.withEvaluations(world.evaluationLimit()) : limit;
  }
}
