package dev.replan.planning.search.numeric;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Sign;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import dev.replan.planning.search.ints.IntList;
import java.util.Arrays;
import java.util.List;

/** What comes of taking each action of a task again and again. It is immutable. */
final class Repeats {
  private final int[][] served;
  private final boolean[] repeatable;
  private final boolean[] bounded;

  Repeats(Task task, SubgoalGraph subgoals) {
    List<IntList> lists = task.actions().stream().map(action -> new IntList()).toList();
    for (Supporter supporter : subgoals.supporters) {
      if (supporter.action() != Supporter.FREE) {
        Arrays.stream(supporter.subgoals()).forEach(lists.get(supporter.action())::add);
      }
    }
    served = lists.stream().map(IntList::toArray).toArray(int[][]::new);
    repeatable = new boolean[served.length];
    bounded = new boolean[served.length];
    for (Action action : task.actions()) {
      repeatable[action.index()] =
          action.updates().stream().anyMatch(Update::adds) && !undoesItsCondition(action);
      bounded[action.index()] =
          repeatable[action.index()]
              && action.precondition().conjuncts().stream()
                  .anyMatch(part -> wearsDown(action, part));
    }
  }

  private static boolean undoesItsCondition(Action action) {
    List<Condition> needs = action.precondition().conjuncts();
    return action.effects().stream()
        .anyMatch(
            effect ->
                effect.fact() instanceof BoolFact flag
                    && needs.contains(flag.is(effect.value() == 0)));
  }

  private static boolean wearsDown(Action action, Condition part) {
    if (!(part instanceof NumericCondition test)) {
      return false;
    }
    LinearSum change = SubgoalGraph.change(test.sum(), action.updates());
    return !change.isConstant()
        || (change.constant() != 0
            && !test.accepts(change.constant() > 0 ? Sign.POSITIVE : Sign.NEGATIVE));
  }

  /** Returns the subgoals that an action brings nearer. */
  int[] served(int action) {
    return served[action];
  }

  boolean isRepeatable(int action) {
    return repeatable[action];
  }

  /** Returns whether an action uses up something that it needs. */
  boolean isBounded(int action) {
    return bounded[action];
  }
}
