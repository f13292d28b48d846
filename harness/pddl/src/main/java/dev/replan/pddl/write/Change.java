package dev.replan.pddl.write;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * One case of what an action does to a fact: where {@code guard} holds, it gets the value {@code
 * after}. PDDL's effects have no order and cannot add, so both are spelt out as cases.
 *
 * @param before the old value, if the guard fixes it
 */
record Change(Fact fact, Condition guard, OptionalInt before, int after) {
  private static final int MAX_CASES = 5_000;

  /** Returns the cases of every effect of an action. */
  static List<Change> of(Action action) {
    Map<Fact, List<Effect>> byFact = new LinkedHashMap<>();
    for (Effect effect : action.effects()) {
      byFact.computeIfAbsent(effect.fact(), fact -> new ArrayList<>()).add(effect);
    }
    List<Change> changes = new ArrayList<>();
    byFact.forEach(
        (fact, effects) -> {
          if (Atoms.isConditionalFlag(effects)) {
            effects.forEach(e -> changes.add(assign(fact, e.condition(), e.value())));
          } else {
            Cases cases = new Cases(action, fact, effects, new ArrayList<>());
            cases.split(effects.size() - 1, Condition.always(), List.of());
            changes.addAll(cases.found());
          }
        });
    changes.removeIf(change -> change.guard().equals(Condition.never()));
    return changes;
  }

  private static Change assign(Fact fact, Condition guard, int value) {
    return new Change(fact, guard, OptionalInt.empty(), value);
  }

  /** Splits the effects on one fact into cases that exclude each other, from the last one back. */
  private record Cases(Action action, Fact fact, List<Effect> effects, List<Change> found) {
    void split(int last, Condition guard, List<Effect> laterSums) {
      if (guard.equals(Condition.never())) {
        return;
      }
      if (last < 0) {
        forEveryOldValue(guard, laterSums);
        return;
      }
      Effect effect = effects.get(last);
      Condition fires = guard.and(effect.condition());
      if (effect.kind() == Effect.Kind.SET) {
        add(assign(fact, fires, result(effect.value(), laterSums)));
      } else {
        List<Effect> sums = new ArrayList<>(List.of(effect));
        sums.addAll(laterSums);
        split(last - 1, fires, sums);
      }
      split(last - 1, guard.and(effect.condition().negate()), laterSums);
    }

    private void forEveryOldValue(Condition guard, List<Effect> sums) {
      for (long value = fact.min(); value <= fact.max() && !sums.isEmpty(); value++) {
        int old = (int) value;
        Condition hasValue = new Comparison(fact, Comparison.Relation.EQUAL, old);
        add(new Change(fact, guard.and(hasValue), OptionalInt.of(old), result(old, sums)));
      }
    }

    private static int result(int start, List<Effect> sums) {
      int value = start;
      for (Effect sum : sums) {
        value = sum.result(value);
      }
      return value;
    }

    private void add(Change change) {
      if (found.size() == MAX_CASES) {
        throw new NotExpressibleException(
            "what '" + action + "' does to '" + fact + "' in " + MAX_CASES + " cases or fewer");
      }
      found.add(change);
    }
  }
}
