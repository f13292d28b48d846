package dev.replan.pddl.validate;

import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.planning.Decimals;
import dev.replan.planning.Sign;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of all functions in one state, in decimals of 34 digits. It is immutable. */
record Values(LiftedTask task, Map<GroundAtom, BigDecimal> changed) {
  private static final MathContext DIGITS = MathContext.DECIMAL128;
  private static final BigDecimal TOLERANCE = BigDecimal.valueOf(Sign.TOLERANCE);

  /** What a step does to one function. */
  record Edit(GroundAtom target, boolean adds, BigDecimal amount) {
    /** Sums can be made in any order, and so can assignments of one value. */
    boolean clashesWith(Edit other) {
      boolean agree =
          adds
              ? other.adds
              : !other.adds && sign(amount.subtract(other.amount, DIGITS)) == Sign.ZERO;
      return target.equals(other.target) && !agree;
    }
  }

  @Nullable BigDecimal of(GroundAtom function) {
    BigDecimal value = changed.get(function);
    Double start = task.values().get(function);
    if (value != null || start != null) {
      return value != null ? value : BigDecimal.valueOf(Objects.requireNonNull(start));
    }
    return task.metric().tallies().contains(function.signature()) ? BigDecimal.ZERO : null;
  }

  /** Returns null for an expression without a value. */
  @Nullable BigDecimal of(Expression expression, int[] binding, int steps) {
    if (expression instanceof Expression.Numeral numeral) {
      return BigDecimal.valueOf(numeral.number());
    }
    if (expression instanceof Expression.FunctionValue call) {
      return of(call.function().ground(binding));
    }
    if (!(expression instanceof Expression.Arithmetic arithmetic)) {
      return BigDecimal.valueOf(steps);
    }
    List<Expression> operands = arithmetic.operands();
    BigDecimal result = of(operands.get(0), binding, steps);
    for (Expression operand : operands.subList(1, operands.size())) {
      BigDecimal next = of(operand, binding, steps);
      if (result == null || next == null) {
        return null;
      }
      result =
          switch (arithmetic.operator()) {
            case "+" -> result.add(next, DIGITS);
            case "-" -> result.subtract(next, DIGITS);
            case "*" -> result.multiply(next, DIGITS);
            default -> next.signum() == 0 ? null : result.divide(next, DIGITS);
          };
    }
    return result;
  }

  boolean satisfy(Formula.Comparison test, int[] binding) {
    BigDecimal left = of(test.left(), binding, 0);
    BigDecimal right = of(test.right(), binding, 0);
    return test.accepts(
        left == null || right == null ? Sign.UNDEFINED : sign(left.subtract(right, DIGITS)));
  }

  /** Shows the two sides of a comparison. */
  String sides(Formula.Comparison test, int[] binding) {
    return Stream.of(test.left(), test.right())
        .map(side -> of(side, binding, 0))
        .map(value -> Decimals.text(value == null ? Double.NaN : value.doubleValue()))
        .collect(Collectors.joining(" and "));
  }

  double metric(int steps) {
    return Objects.requireNonNull(of(task.metric().value(), new int[0], steps)).doubleValue();
  }

  /** Returns those that the next steps can depend on. */
  Map<GroundAtom, BigDecimal> withoutTallies() {
    Map<GroundAtom, BigDecimal> kept = new HashMap<>(changed);
    kept.keySet().removeIf(function -> task.metric().tallies().contains(function.signature()));
    return kept;
  }

  Values after(List<Edit> edits) {
    Values next = new Values(task, new HashMap<>(changed));
    for (Edit edit : edits) {
      BigDecimal base =
          edit.adds() ? Objects.requireNonNull(next.of(edit.target())) : BigDecimal.ZERO;
      next.changed.put(edit.target(), base.add(edit.amount(), DIGITS).stripTrailingZeros());
    }
    return next;
  }

  private static Sign sign(BigDecimal difference) {
    return difference.abs().compareTo(TOLERANCE) <= 0
        ? Sign.ZERO
        : difference.signum() > 0 ? Sign.POSITIVE : Sign.NEGATIVE;
  }
}
