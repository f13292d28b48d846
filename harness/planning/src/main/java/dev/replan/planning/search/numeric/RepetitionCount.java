package dev.replan.planning.search.numeric;

import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.ints.IntList;
import java.util.Objects;

/**
 * The weight of a relaxed plan in which each action is repeated as often as its most demanding
 * subgoal asks (Scala, Saetti, Serina and Gerevini 2020).
 */
final class RepetitionCount implements Heuristic {
  private final SubgoalCosts costs;
  private final Repeats uses;
  private final int[] repeats;
  private final boolean[] isWanted;
  private final IntList wanted = new IntList();
  private final IntList planned = new IntList();
  private double last;

  RepetitionCount(SubgoalCosts costs, Repeats uses) {
    this.costs = costs;
    this.uses = uses;
    repeats = new int[costs.subgoals.actions];
    isWanted = new boolean[costs.subgoals.tests.size()];
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    return estimate(state);
  }

  double estimate(long[] state) {
    while (!wanted.isEmpty()) {
      isWanted[wanted.removeLast()] = false;
    }
    while (!planned.isEmpty()) {
      repeats[planned.removeLast()] = 0;
    }
    last = costs.explore(state) ? length() : DEAD_END;
    return last;
  }

  double last() {
    return last;
  }

  private long length() {
    long length = 0;
    want(costs.subgoals.goals);
    for (int i = 0; i < wanted.size(); i++) {
      Supporter supporter = Objects.requireNonNull(costs.supporter(wanted.get(i)));
      want(supporter.needs());
      int action = supporter.action();
      int more = action == Supporter.FREE ? 0 : costs.repeats(wanted.get(i)) - repeats[action];
      if (more > 0) {
        planned.add(action);
        repeats[action] += more;
        length += (long) more * costs.weight(action);
      }
    }
    return length;
  }

  private void want(int[] subgoals) {
    for (int subgoal : subgoals) {
      if (costs.cost(subgoal) > 0 && !isWanted[subgoal]) {
        isWanted[subgoal] = true;
        wanted.add(subgoal);
      }
    }
  }

  @Override
  public Advice advise(int action) {
    if (repeats[action] > 0) {
      return Advice.PLANNED;
    }
    for (int subgoal : uses.served(action)) {
      if (isWanted[subgoal]) {
        return Advice.HELPFUL;
      }
    }
    return Advice.NONE;
  }
}
