package dev.replan.planning.search.numeric;

import java.util.Arrays;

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
      if (reach(goal, 0, 0) || walk.steps().size() == taken) {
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
        reach(nearest, 0, 0);
      }
      if (walk.steps().size() == taken) {
        return;
      }
    }
  }

  /**
   * Goes on past an inequality, by up to a surplus that later steps will use, while that is one
   * step away.
   */
  private boolean reach(int subgoal, double surplus, int depth) {
    Supporter supporter = costs.supporter(subgoal);
    while (!subgoals.holds(subgoal, walk.state())) {
      if (supporter == null || depth == MAX_DEPTH || !reachAll(supporter, subgoal, depth + 1)) {
        return false;
      }
      if (!advance(supporter, subgoal)) {
        return subgoals.holds(subgoal, walk.state());
      }
    }
    boolean more = surplus > 0;
    while (more && supporter != null && subgoals.gap(subgoal, walk.state()) > -surplus) {
      more = advance(supporter, subgoal);
    }
    return true;
  }

  /** Uses a supporter once, and returns whether that raised the subgoal's sum. */
  private boolean advance(Supporter supporter, int subgoal) {
    double gap = subgoals.gap(subgoal, walk.state());
    return supporter.action() != Supporter.FREE
        && walk.take(supporter.action())
        && subgoals.gap(subgoal, walk.state()) < gap;
  }

  /** The furthest need goes first, since the way to it is the likeliest to undo the others. */
  private boolean reachAll(Supporter supporter, int subgoal, int depth) {
    int[] needs = supporter.needs();
    for (int tries = 0; tries <= PASSES * needs.length; tries++) {
      int furthest = -1;
      for (int need : needs) {
        if (!subgoals.holds(need, walk.state())
            && (furthest < 0 || costs.cost(need) > costs.cost(furthest))) {
          furthest = need;
        }
      }
      if (furthest < 0 || !reach(furthest, surplus(supporter, subgoal, furthest), depth)) {
        return furthest < 0;
      }
    }
    return false;
  }

  /** Returns how much of a need the supporter's uses after the next one will take. */
  private double surplus(Supporter supporter, int subgoal, int need) {
    double gain = supporter.gains()[Arrays.binarySearch(supporter.subgoals(), subgoal)];
    double later = Math.ceil(subgoals.gap(subgoal, walk.state()) / gain) - 1;
    return later > 0 ? later * subgoals.use(supporter.action(), need, walk.state()) : 0;
  }
}
