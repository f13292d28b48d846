package dev.replan.planning.search;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.Plan;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A task's actions and goal, compiled to run on packed states. It belongs to one thread. */
final class Transitions {
  private final Action[] actions;
  private final Guard goal;
  private final Guard[] preconditions;
  private final Masks[] plainEffects;
  private final Change[][] otherEffects;
  private final Axioms axioms;
  private final MutableState view;
  private boolean needsView;

  /** Each action under the rarest flag that it needs; the last row has those that need none. */
  private final Rows byFlag;

  private final long[] indexedFlags;
  private final IntList trueFlags = new IntList();

  Transitions(Task task, Flags flags) {
    actions = task.actions().toArray(Action[]::new);
    view = task.initial().mutableCopy();
    goal = compile(task.goal(), flags);
    preconditions = new Guard[actions.length];
    plainEffects = new Masks[actions.length];
    otherEffects = new Change[actions.length][];
    int[] keys = new int[actions.length];
    for (Action action : actions) {
      preconditions[action.index()] = compile(action.precondition(), flags);
      compileEffects(action, flags);
      keys[action.index()] = flags.rarest(action.precondition(), flags.bits());
    }
    byFlag = Rows.byKey(keys, flags.bits() + 1);
    indexedFlags = byFlag.occupied(flags.bits());
    axioms = new Axioms(task, flags);
  }

  private Guard compile(Condition condition, Flags flags) {
    Guard guard = new Guard(condition, flags);
    needsView |= !guard.isPlain();
    return guard;
  }

  /** Conditional deletes run after the masks, so the adds that must outlast them run again. */
  private void compileEffects(Action action, Flags flags) {
    Masks.Builder plain = new Masks.Builder();
    long[] mayBeDeleted = null;
    List<Change> others = new ArrayList<>();
    for (Effect effect : action.effects()) {
      int bit = flags.bit(effect.fact());
      if (bit >= 0
          && !effect.isConditional()
          && (mayBeDeleted == null || !Bits.get(mayBeDeleted, bit))) {
        plain.add(bit, effect.value() == 1);
        continue;
      }
      others.add(new Change(compile(effect.condition(), flags), effect));
      if (bit >= 0 && effect.value() == 0) {
        mayBeDeleted = mayBeDeleted == null ? new long[flags.words] : mayBeDeleted;
        Bits.set(mayBeDeleted, bit);
      }
    }
    plainEffects[action.index()] = plain.build();
    otherEffects[action.index()] = others.toArray(Change[]::new);
  }

  int actionCount() {
    return actions.length;
  }

  boolean isGoal(long[] state) {
    show(state);
    return goal.holds(state, view);
  }

  boolean isApplicable(int action, long[] state) {
    show(state);
    return preconditions[action].holds(state, view);
  }

  /** Replaces the contents of {@code out} with the actions that apply in a state. */
  void listApplicable(long[] state, IntList out) {
    show(state);
    out.clear();
    trueFlags.clear();
    Bits.listCommon(indexedFlags, state, trueFlags);
    trueFlags.add(byFlag.count() - 1);
    for (int i = 0; i < trueFlags.size(); i++) {
      int flag = trueFlags.get(i);
      for (int j = byFlag.start[flag]; j < byFlag.start[flag + 1]; j++) {
        if (preconditions[byFlag.items[j]].holds(state, view)) {
          out.add(byFlag.items[j]);
        }
      }
    }
  }

  /** Writes the state after an action to another array, without testing the precondition. */
  void apply(int action, long[] before, long[] after) {
    System.arraycopy(before, 0, after, 0, before.length);
    plainEffects[action].write(after);
    if (otherEffects[action].length > 0) {
      show(before);
      for (Change change : otherEffects[action]) {
        if (change.guard().holds(before, view)) {
          Fact fact = change.effect().fact();
          fact.write(after, change.effect().result(fact.read(after)));
        }
      }
    }
    axioms.derive(after);
  }

  double cost(int action, long[] state) {
    if (actions[action].hasFixedCost()) {
      return actions[action].baseCost();
    }
    view.loadWords(state, 0);
    return actions[action].cost(view);
  }

  Plan toPlan(IntList steps) {
    Action[] plan = new Action[steps.size()];
    Arrays.setAll(plan, step -> actions[steps.get(step)]);
    return new Plan(List.of(plan));
  }

  private void show(long[] state) {
    if (needsView) {
      view.loadWords(state, 0);
    }
  }

  private record Change(Guard guard, Effect effect) {}
}
