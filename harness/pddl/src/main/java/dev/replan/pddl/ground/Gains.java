package dev.replan.pddl.ground;

import dev.replan.planning.Amount;
import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.Update;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Looks for an action that may improve the metric. It takes a cost to be never negative if one of
 * the action's conditions says so, or if that is true at the start and every action keeps it true.
 */
final class Gains {
  private record Noted(String name, Condition precondition, Consequence consequence) {}

  private final QuantityTable quantities;
  private final List<Noted> doubtful = new ArrayList<>();
  private final Map<Quantity, List<Noted>> writers = new HashMap<>();
  private final Map<LinearSum, Boolean> invariants = new HashMap<>();

  Gains(QuantityTable quantities) {
    this.quantities = quantities;
  }

  /** Takes every ground action and event, also one that changes no state. */
  void note(String name, Condition precondition, Consequence consequence, boolean isAgents) {
    if (precondition.equals(Condition.never())) {
      return;
    }
    Noted step = new Noted(name, precondition, consequence);
    boolean doubt = false;
    for (Consequence part : consequence.parts()) {
      part.updates()
          .forEach(
              update ->
                  writers.computeIfAbsent(update.target(), key -> new ArrayList<>()).add(step));
      for (Amount cost : part.costs()) {
        doubt |= !isPlainlyNotNegative(cost.value());
      }
    }
    if (doubt && isAgents) {
      doubtful.add(step);
    }
  }

  Optional<String> find() {
    return doubtful.stream().filter(this::mayGain).map(Noted::name).findFirst();
  }

  private boolean mayGain(Noted step) {
    for (Consequence part : step.consequence().parts()) {
      LinearSum certain = LinearSum.of(0);
      for (Amount cost : part.costs()) {
        if (cost.condition().equals(Condition.always())) {
          certain = certain.plus(cost.value());
        } else if (!isNeverNegative(cost.value(), step.precondition().and(cost.condition()))) {
          return true;
        }
      }
      if (!isNeverNegative(certain, step.precondition())) {
        return true;
      }
    }
    return false;
  }

  private boolean isNeverNegative(LinearSum sum, Condition given) {
    LinearSum terms = sum.minus(LinearSum.of(Math.max(0, sum.constant())));
    return follows(sum, given) || isInvariant(sum.trimmed()) || isInvariant(terms.trimmed());
  }

  private boolean isInvariant(LinearSum sum) {
    return invariants.computeIfAbsent(
        sum,
        key ->
            quantities.valueAtStart(sum) >= 0
                && IntStream.range(0, sum.terms())
                    .mapToObj(sum::quantity)
                    .flatMap(quantity -> writers.getOrDefault(quantity, List.of()).stream())
                    .allMatch(step -> keeps(step, sum)));
  }

  /** A change that may or may not happen must be harmless by itself. */
  private static boolean keeps(Noted step, LinearSum sum) {
    LinearSum after = sum;
    Set<Quantity> assigned = new HashSet<>();
    for (Consequence part : step.consequence().parts()) {
      for (Update update : part.updates()) {
        LinearSum change = update.change().times(sum.factorOf(update.target()));
        if (step.consequence().gambles().isEmpty() && !update.isConditional()) {
          after = update.adds() || assigned.add(update.target()) ? after.plus(change) : after;
        } else if (!follows(change, step.precondition().and(update.condition()))) {
          return false;
        }
      }
    }
    return follows(after, step.precondition()) || follows(after.minus(sum), step.precondition());
  }

  /** Returns whether a sum is a multiple of one that a conjunct bounds, plus enough. */
  private static boolean follows(LinearSum sum, Condition given) {
    if (sum.isConstant()) {
      return sum.constant() >= 0;
    }
    LinearSum terms = sum.trimmed();
    for (Condition conjunct : given.conjuncts()) {
      if (conjunct instanceof NumericCondition test
          && test.sum().factorOf(terms.quantity(0)) != 0) {
        double ratio = terms.factor(0) / test.sum().factorOf(terms.quantity(0));
        if (!test.accepts(ratio > 0 ? Sign.NEGATIVE : Sign.POSITIVE)
            && isPlainlyNotNegative(sum.minus(test.sum().times(ratio)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isPlainlyNotNegative(LinearSum sum) {
    return sum.isConstant() && sum.constant() >= 0;
  }
}
