package dev.replan.planning.search;

import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition compiled for packed states: masks for its plain flags, then whatever is left. */
final class Guard {
  private final Masks masks;
  private final @Nullable Condition rest;

  Guard(Condition condition, Flags flags) {
    Masks.Builder literals = new Masks.Builder();
    List<Condition> others = new ArrayList<>();
    for (Condition part : condition.conjuncts()) {
      if (part instanceof Comparison test && flags.bit(test.fact()) >= 0) {
        literals.add(flags.bit(test.fact()), test.value() == 1);
      } else {
        others.add(part);
      }
    }
    masks = literals.build();
    rest = others.isEmpty() ? null : Condition.all(others);
  }

  /** Returns whether {@link #holds} never looks at its view. */
  boolean isPlain() {
    return rest == null;
  }

  /** Tests a state, given both as words and as a view. */
  boolean holds(long[] state, StateView view) {
    return masks.match(state) && (rest == null || rest.holds(view));
  }
}
