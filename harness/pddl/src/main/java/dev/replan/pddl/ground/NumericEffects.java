package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.Schema.Assignment;
import dev.replan.planning.Amount;
import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.Update;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Grounds the assignments of one action, as updates and costs, and gathers what they require. */
final class NumericEffects {
  /** An assignment that was made, and the branch that it needs of each draw. */
  private record Made(
      GroundAtom target,
      boolean adds,
      LinearSum amount,
      Condition condition,
      Map<List<Integer>, Integer> branches) {}

  private final QuantityTable quantities;
  private final MetricWeights weights;
  private final boolean mayClash;
  private final Map<GroundAtom, List<Made>> made = new HashMap<>();
  private Condition required = Condition.always();

  /** {@code mayClash} says whether any of the action's assignments is not a sum. */
  NumericEffects(QuantityTable quantities, MetricWeights weights, boolean mayClash) {
    this.quantities = quantities;
    this.weights = weights;
    this.mayClash = mayClash;
  }

  /** The action applies only where all that it reads has a value, and no two changes conflict. */
  Condition required() {
    return required;
  }

  void assign(
      Assignment change,
      int[] binding,
      Condition condition,
      Map<List<Integer>, Integer> branches,
      Consequence into) {
    GroundAtom target = change.target().ground(binding);
    LinearSum amount = amount(change.amount(), binding, condition);
    Condition first = condition;
    if (mayClash) {
      first = first.and(isFirst(new Made(target, change.adds(), amount, condition, branches)));
    }
    if (Double.isNaN(amount.constant()) || first.equals(Condition.never())) {
      return;
    }
    Quantity quantity = quantities.find(target);
    LinearSum difference = amount;
    if (quantity != null) {
      Update update = new Update(quantity, change.adds(), amount, condition);
      if (change.adds()) {
        require(condition, quantities.hasValue(LinearSum.of(quantity)));
      }
      difference = update.change().trimmed();
      if (!difference.equals(LinearSum.of(0))) {
        into.updates().add(update);
      }
    }
    if (weights.of(target) != 0) {
      into.costs().add(new Amount(first, difference.times(weights.of(target))));
    }
  }

  /** Grounds an amount that counts where a condition holds. */
  LinearSum amount(Expression expression, int[] binding, Condition condition) {
    LinearSum amount = quantities.sum(expression, binding);
    require(condition, quantities.hasValue(amount));
    return amount.terms() == 0 ? amount : amount.trimmed();
  }

  /** Forbids conflicts, and returns where no earlier assignment has set the same value already. */
  private Condition isFirst(Made next) {
    Condition first = Condition.always();
    List<Made> earlier = made.computeIfAbsent(next.target(), key -> new ArrayList<>());
    for (Made other : earlier) {
      boolean together =
          next.branches().entrySet().stream()
              .allMatch(
                  draw ->
                      other
                          .branches()
                          .getOrDefault(draw.getKey(), draw.getValue())
                          .equals(draw.getValue()));
      if (together && !(next.adds() && other.adds())) {
        Condition agree =
            next.adds() || other.adds()
                ? Condition.never()
                : NumericCondition.of(next.amount().minus(other.amount()).trimmed(), Sign.ZERO);
        require(next.condition().and(other.condition()), agree);
        first = first.and(other.condition().negate());
      }
    }
    earlier.add(next);
    return first;
  }

  private void require(Condition where, Condition what) {
    if (!what.equals(Condition.always())) {
      required = required.and(where.negate().or(what));
    }
  }
}
