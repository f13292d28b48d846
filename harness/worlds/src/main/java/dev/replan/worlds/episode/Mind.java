package dev.replan.worlds.episode;

import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.worlds.World;

/**
 * What a planning agent thinks with.
 *
 * @param limit the budget of one call
 * @param worldLimit whether the world's own evaluation limit applies on top of that budget
 */
public record Mind(Planner planner, Deliberation deliberation, Budget limit, boolean worldLimit) {
  /** Returns a mind with the default price and the world's limit. */
  public static Mind of(Planner planner) {
    return new Mind(planner, Deliberation.Modelled.DEFAULT, Budget.unlimited(), true);
  }

  /** Returns whether a planner is one of Replan's searches, which count their work exactly. */
  public static boolean isBuiltIn(Planner planner) {
    return planner.getClass().getName().startsWith(Planner.class.getPackageName() + ".");
  }

  public Mind with(Deliberation other) {
    return new Mind(planner, other, limit, worldLimit);
  }

  /** Returns whether an episode comes out the same every time, with no record of its calls. */
  public boolean isRepeatable() {
    return isBuiltIn(planner)
        && !(deliberation instanceof Deliberation.Measured)
        && limit.nanos() == Long.MAX_VALUE
        && limit.bytes() == Long.MAX_VALUE;
  }

  Budget budget(World world) {
    return worldLimit ? limit.withEvaluations(world.evaluationLimit()) : limit;
  }
}
