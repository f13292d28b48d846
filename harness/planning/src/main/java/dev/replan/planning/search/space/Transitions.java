package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Task;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A task's actions, rules and goal, compiled for packed states. Threads may share it. */
public final class Transitions {
  final Task task;
  final Operator[] operators;
  final PackedCondition goal;
  final ActionIndex index;
  final Axioms axioms;

  /** For each operator the rarest flag that it needs, or -1. */
  final int[] keyFlags;

  final boolean needsView;

  private Transitions(
      Task task, Flags flags, List<Action> actions, Function<Action, List<Effect>> effects) {
    this.task = task;
    goal = new PackedCondition(task.goal(), flags);
    operators = new Operator[actions.size()];
    int[][] needs = new int[operators.length][];
    boolean plain = goal.isPlain();
    for (int i = 0; i < operators.length; i++) {
      Action action = actions.get(i);
      operators[i] = new Operator(action, effects.apply(action), flags);
      needs[i] = flags.neededBy(action.precondition());
      plain &= operators[i].isPlain();
    }
    needsView = !plain;
    keyFlags = Arrays.stream(needs).mapToInt(each -> each.length == 0 ? -1 : each[0]).toArray();
    index = new ActionIndex(needs, flags.bits());
    axioms = new Axioms(task, flags);
  }

  /** Compiles every action, so that an operator's number is its action's index. */
  public static Transitions of(Task task, Flags flags) {
    return new Transitions(task, flags, task.actions(), Action::effects);
  }

  /** Compiles the relevant actions alone, in their order, with their effects on relevant facts. */
  public static Transitions of(Task task, Flags flags, Relevance relevance) {
    return new Transitions(task, flags, relevance.actions(), relevance::effects);
  }
}
