package dev.replan.planning.goap.internal;

import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.StateView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition whose plain comparisons run first, on the packed words of a state. */
final class PackedCondition {
  private final Bounds[] bounds;
  private final @Nullable Condition rest;

  PackedCondition(Condition condition) {
    List<Bounds> plain = new ArrayList<>();
    List<Condition> others = new ArrayList<>();
    for (Condition part : condition.conjuncts()) {
      List<Bounds> runs = part instanceof Comparison test ? Bounds.of(test) : List.of();
      if (runs.size() == 1) {
        plain.add(runs.get(0));
      } else {
        others.add(part);
      }
    }
    this.bounds = plain.toArray(Bounds[]::new);
    this.rest = others.isEmpty() ? null : Condition.all(others);
  }

  /** Tests a state that is given in both forms. */
  boolean holds(long[] words, StateView state) {
    for (Bounds range : bounds) {
      if (!range.holds(words)) {
        return false;
      }
    }
    return rest == null || rest.holds(state);
  }
}
