package dev.replan.planning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the slips in a description that show without any search. */
final class Contradictions {
  private Contradictions() {}

  static boolean isContradictory(Condition condition) {
    Map<Fact, List<Comparison>> byFact = new HashMap<>();
    for (Condition part : condition.conjuncts()) {
      if (part instanceof Comparison test) {
        byFact.computeIfAbsent(test.fact(), fact -> new ArrayList<>()).add(test);
      } else if (part.equals(Condition.never())) {
        return true;
      }
    }
    return !byFact.values().stream().allMatch(Contradictions::haveCommonValue);
  }

  /** The lowest common value, if any, is the fact's minimum or lies at the edge of some test. */
  private static boolean haveCommonValue(List<Comparison> tests) {
    Fact fact = tests.get(0).fact();
    return acceptAll(tests, fact.min())
        || tests.stream()
            .anyMatch(
                test -> acceptAll(tests, test.value()) || acceptAll(tests, test.value() + 1L));
  }

  private static boolean acceptAll(List<Comparison> tests, long value) {
    Fact fact = tests.get(0).fact();
    return value >= fact.min()
        && value <= fact.max()
        && tests.stream().allMatch(test -> test.accepts((int) value));
  }

  static void refuse(Action action) {
    Condition precondition = action.precondition();
    if (precondition.equals(Condition.never())) {
      throw new IllegalArgumentException(
          action
              + " can never apply: it requires the impossible or adds more than a counter holds");
    }
    if (precondition.isContradictory()) {
      throw new IllegalArgumentException(action + " can never apply: it needs " + precondition);
    }
    Map<Fact, Effect> assigned = new HashMap<>();
    for (Effect effect : action.effects()) {
      if (effect.kind() == Effect.Kind.SET && !effect.isConditional()) {
        Effect earlier = assigned.put(effect.fact(), effect);
        if (earlier != null && earlier.value() != effect.value()) {
          throw new IllegalArgumentException(action + " causes both " + earlier + " and " + effect);
        }
      }
    }
  }
}
