package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Term;
import dev.replan.planning.Condition;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.TaskBuilder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a quantity to each ground function that a reachable action changes, unless it is only a
 * tally, and grounds expressions over those. Every other function is a constant.
 */
final class QuantityTable {
  private static final LinearSum UNDEFINED = LinearSum.of(Double.NaN);

  private final LiftedTask task;
  private final Map<GroundAtom, Quantity> quantities = new LinkedHashMap<>();

  private final Map<Quantity, Double> starts = new HashMap<>();

  QuantityTable(LiftedTask task, Reached reached, Reachability reachability, TaskBuilder builder) {
    this.task = task;
    for (Schema schema : task.schemas()) {
      for (Schema.Clause clause : schema.effects()) {
        List<Atom> targets =
            clause.assignments().stream()
                .map(Schema.Assignment::target)
                .filter(target -> !task.metric().tallies().contains(target.signature()))
                .toList();
        if (!targets.isEmpty()) {
          Join join = reached.join(clause.variables(), clause.condition().conjuncts());
          Relation instances = reachability.instances(schema);
          int[] binding = Term.emptyBinding(schema.slots());
          for (int row : instances.sortedRows()) {
            instances.copy(row, binding);
            join.forEach(
                binding, () -> targets.forEach(target -> declare(target.ground(binding), builder)));
          }
        }
      }
    }
  }

  private void declare(GroundAtom function, TaskBuilder builder) {
    if (!quantities.containsKey(function)) {
      Limits.checkAtoms(quantities.size() + 1, function.signature().name());
      double start = task.values().getOrDefault(function, Double.NaN);
      Quantity quantity =
          builder.quantity(
              FactTable.name(task, function.signature().name(), function.objects()), start);
      quantities.put(function, quantity);
      starts.put(quantity, start);
    }
  }

  /** Returns null for a tally. */
  @Nullable Quantity find(GroundAtom function) {
    return quantities.get(function);
  }

  double valueAtStart(LinearSum sum) {
    double value = sum.constant();
    for (int i = 0; i < sum.terms(); i++) {
      value += sum.factor(i) * starts.getOrDefault(sum.quantity(i), Double.NaN);
    }
    return value;
  }

  LinearSum sum(Expression expression, int[] binding) {
    return linear(
        expression,
        leaf -> {
          GroundAtom function = ((Expression.FunctionValue) leaf).function().ground(binding);
          Quantity quantity = leaf.isFluent() ? quantities.get(function) : null;
          return quantity != null
              ? LinearSum.of(quantity)
              : LinearSum.of(task.values().getOrDefault(function, Double.NaN));
        });
  }

  /** Works out an expression that the reader has found to be linear. */
  static LinearSum linear(Expression expression, Function<Expression, LinearSum> leaves) {
    if (expression instanceof Expression.Numeral numeral) {
      return LinearSum.of(numeral.number());
    }
    if (!(expression instanceof Expression.Arithmetic arithmetic)) {
      return leaves.apply(expression);
    }
    List<Expression> operands = arithmetic.operands();
    LinearSum result = linear(operands.get(0), leaves);
    for (Expression operand : operands.subList(1, operands.size())) {
      LinearSum next = linear(operand, leaves);
      result =
          switch (arithmetic.operator()) {
            case "+" -> result.plus(next);
            case "-" -> result.minus(next);
            case "*" ->
                next.terms() == 0 ? result.times(next.constant()) : next.times(result.constant());
            default -> next.constant() == 0 ? UNDEFINED : result.times(1 / next.constant());
          };
    }
    return result;
  }

  Condition condition(Formula.Comparison test, int[] binding) {
    LinearSum difference = sum(test.left(), binding).minus(sum(test.right(), binding));
    boolean mayLack = mayLackValue(difference);
    return NumericCondition.of(
        mayLack ? difference : difference.trimmed(),
        Stream.of(Sign.values())
            .filter(sign -> test.accepts(sign) && (mayLack || sign != Sign.UNDEFINED))
            .toArray(Sign[]::new));
  }

  /** Returns the condition under which a sum has a value. */
  Condition hasValue(LinearSum sum) {
    Condition all = Double.isNaN(sum.constant()) ? Condition.never() : Condition.always();
    for (int i = 0; i < sum.terms(); i++) {
      LinearSum one = LinearSum.of(sum.quantity(i));
      if (mayLackValue(one)) {
        all = all.and(NumericCondition.of(one, Sign.NEGATIVE, Sign.ZERO, Sign.POSITIVE));
      }
    }
    return all;
  }

  /** No action takes a value away. */
  private boolean mayLackValue(LinearSum sum) {
    return Double.isNaN(valueAtStart(sum));
  }
}
