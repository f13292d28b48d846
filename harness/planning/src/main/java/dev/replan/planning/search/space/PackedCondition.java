package dev.replan.planning.search.space;

import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.StateView;
import dev.replan.planning.search.ints.Masks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A condition compiled for packed states: masks for flags, bounds for other facts, then the rest.
 */
final class PackedCondition {
  private static final Bounds[] UNBOUNDED = {};
  private static final NumericCondition[] NOT_NUMERIC = {};

  private final Masks masks;
  private final Bounds[] bounds;
  private final NumericCondition[] numeric;
  private final @Nullable Condition rest;

  PackedCondition(Condition condition, Flags flags) {
    Masks.Builder literals = new Masks.Builder();
    List<Bounds> ranges = new ArrayList<>();
    List<NumericCondition> sums = new ArrayList<>();
    List<Condition> others = new ArrayList<>();
    for (Condition part : condition.conjuncts()) {
      if (part instanceof Comparison test && flags.bit(test.fact()) >= 0) {
        literals.add(flags.bit(test.fact()), test.value() == 1);
      } else if (part instanceof Comparison test && Bounds.of(test).size() == 1) {
        Bounds range = Bounds.of(test).get(0);
        if (test.fact() instanceof EnumFact<?> choice && range.low() == range.high()) {
          flags.pin(choice, range.low(), literals);
        } else {
          ranges.add(range);
        }
      } else if (part instanceof NumericCondition test) {
        sums.add(test);
      } else {
        others.add(part);
      }
    }
    masks = literals.build();
    bounds = ranges.toArray(UNBOUNDED);
    numeric = sums.toArray(NOT_NUMERIC);
    rest = others.isEmpty() ? null : Condition.all(others);
  }

  /** Returns whether {@link #holds} never looks at its view. */
  boolean isPlain() {
    return rest == null;
  }

  /** Tests a state, given both as words and as a view. */
  boolean holds(long[] state, StateView view) {
    if (!masks.match(state)) {
      return false;
    }
    for (Bounds range : bounds) {
      if (!range.holds(state)) {
        return false;
      }
    }
    for (NumericCondition test : numeric) {
      if (!test.holds(state)) {
        return false;
      }
    }
    return rest == null || rest.holds(view);
  }
}
