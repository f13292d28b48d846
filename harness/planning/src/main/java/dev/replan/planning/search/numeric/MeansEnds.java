package dev.replan.planning.search.numeric;

/**
 * Means-ends analysis: to reach a subgoal, reach the needs of its cheapest supporter and use that,
 * until the subgoal holds. Where this gets stuck, the supporters are chosen afresh.
 */
final class MeansEnds {
  private static final int ROUNDS_FOR_ONE_GOAL = 16;
  private static final int ROUNDS_FOR_ALL_GOALS = 64;

  /** Needs can undo each other, so they are gone through more than once. */
  private static final int PASSES = 3;

  private static final int MAX_DEPTH = 200;

  private final SubgoalCosts costs;
  private final SubgoalGraph subgoals;
  private final Walk walk;

  MeansEnds(SubgoalCosts costs, Walk walk) {
    this.costs = costs;
    this.subgoals = costs.subgoals;
    this.walk = walk;
  }

  void pursue(int goal) {
    for (int round = 0; round < ROUNDS_FOR_ONE_GOAL && costs.explore(walk.state()); round++) {
      int taken = walk.steps().size();
      if (reach(goal, 0) || walk.steps().size() == taken) {
        return;
      }
    }
  }

  /** Pursues the nearest goal that is not met, again and again. */
  void pursueAll() {
    for (int round = 0; round < ROUNDS_FOR_ALL_GOALS && costs.explore(walk.state()); round++) {
      int nearest = -1;
      for (int goal : subgoals.goals) {
        if (costs.cost(goal) > 0 && (nearest < 0 || costs.cost(goal) < costs.cost(nearest))) {
          nearest = goal;
        }
      }
      int taken = walk.steps().size();
      if (nearest >= 0) {
        reach(nearest, 0);
      }
      if (walk.steps().size() == taken) {
        return;
      }
    }
  }

  private boolean reach(int subgoal, int depth) {
    while (!subgoals.holds(subgoal, walk.state())) {
      Supporter supporter = costs.supporter(subgoal);
      if (supporter == null || depth == MAX_DEPTH || !reachAll(supporter.needs(), depth + 1)) {
        return false;
      }
      double gap = subgoals.gap(subgoal, walk.state());
      boolean nearer =
          supporter.action() != Supporter.FREE
              && walk.take(supporter.action())
              && subgoals.gap(subgoal, walk.state()) < gap;
      if (!nearer) {
        return subgoals.holds(subgoal, walk.state());
      }
    }
    return true;
  }

  /** The furthest need goes first, since the way to it is the likeliest to undo the others. */
  private boolean reachAll(int[] needs, int depth) {
    for (int tries = 0; tries <= PASSES * needs.length; tries++) {
      int furthest = -1;
      for (int need : needs) {
        if (!subgoals.holds(need, walk.state())
            && (furthest < 0 || costs.cost(need) > costs.cost(furthest))) {
          furthest = need;
        }
      }
      if (furthest < 0 || !reach(furthest, depth)) {
        return furthest < 0;
      }
    }
    return false;
  }
}
