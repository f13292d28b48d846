package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.planning.Update;
import dev.replan.planning.search.ints.Masks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An action compiled to run on packed states. */
final class Operator {
  private static final Change[] NO_CHANGES = {};
  private static final Update[] NO_UPDATES = {};

  final Action action;
  final PackedCondition precondition;
  private final Masks flagEffects;
  private final Change[] otherEffects;
  private final Update[] updates;
  private final boolean plain;

  private record Change(@Nullable PackedCondition when, Effect effect) {}

  /** Takes those of the action's effects that the search follows. */
  Operator(Action action, List<Effect> effects, Flags flags) {
    this.action = action;
    precondition = new PackedCondition(action.precondition(), flags);
    Masks.Builder masks = new Masks.Builder();
    List<Change> others = new ArrayList<>();
    // Conditional deletes run after the masks, so the adds that must outlast them run again.
    BitSet mayBeDeleted = new BitSet(0);
    boolean allPlain = precondition.isPlain();
    for (Effect effect : effects) {
      int bit = flags.bit(effect.fact());
      if (bit >= 0 && !effect.isConditional() && !mayBeDeleted.get(bit)) {
        masks.add(bit, effect.value() == 1);
        continue;
      }
      if (effect.fact() instanceof EnumFact<?> choice
          && !effect.isConditional()
          && effects.stream().filter(other -> other.fact().equals(choice)).count() == 1) {
        flags.pin(choice, effect.value(), masks);
        continue;
      }
      PackedCondition when =
          effect.isConditional() ? new PackedCondition(effect.condition(), flags) : null;
      allPlain &= when == null || when.isPlain();
      others.add(new Change(when, effect));
      if (bit >= 0 && effect.value() == 0) {
        mayBeDeleted.set(bit);
      }
    }
    flagEffects = masks.build();
    otherEffects = others.toArray(NO_CHANGES);
    updates = action.updates().toArray(NO_UPDATES);
    for (Update update : updates) {
      allPlain &= !update.isConditional();
    }
    plain = allPlain;
  }

  /** Returns whether none of its conditions looks at a view. */
  boolean isPlain() {
    return plain;
  }

  /** Makes its effects in place if none of them reads the state, and says whether it did. */
  boolean applyIfBlind(long[] state) {
    if (slowEffects() > 0) {
      return false;
    }
    flagEffects.write(state);
    return true;
  }

  /** Returns how many effects it has to make one by one. */
  int slowEffects() {
    return otherEffects.length + 2 * updates.length;
  }

  /**
   * Makes its effects on {@code after}, a copy of the state that is given in both forms. Returns
   * false if rounding may have swallowed one.
   */
  boolean apply(long[] before, StateView view, long[] after) {
    flagEffects.write(after);
    for (Change change : otherEffects) {
      PackedCondition when = change.when();
      if (when == null || when.holds(before, view)) {
        Fact fact = change.effect().fact();
        fact.write(after, change.effect().result(fact.read(after)));
      }
    }
    boolean exact = true;
    for (Update update : updates) {
      if (plain || update.condition().holds(view)) {
        exact &= update.apply(before, after);
      }
    }
    return exact;
  }
}
