package dev.replan.pddl.lifted;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A number that follows from the values of functions. */
public sealed interface Expression {
  /** Returns NaN if the problem leaves a function without a value, or for a division by zero. */
  double value(Map<GroundAtom, Double> values, int[] binding);

  List<Term> terms();

  /** Returns whether it reads a function that actions change, or the number of steps. */
  boolean isFluent();

  /** PDDL's {@code total-time}, which in a metric is the number of steps. */
  record Steps() implements Expression {
    @Override
    public double value(Map<GroundAtom, Double> values, int[] binding) {
      return 0;
    }

    @Override
    public List<Term> terms() {
      return List.of();
    }

    @Override
    public boolean isFluent() {
      return true;
    }
  }

  /** A number as written. */
  record Numeral(double number) implements Expression {
    @Override
    public double value(Map<GroundAtom, Double> values, int[] binding) {
      return number;
    }

    @Override
    public boolean isFluent() {
      return false;
    }

    @Override
    public List<Term> terms() {
      return List.of();
    }
  }

  /** The value of a function. */
  record FunctionValue(Atom function, boolean isFluent) implements Expression {
    @Override
    public double value(Map<GroundAtom, Double> values, int[] binding) {
      return values.getOrDefault(function.ground(binding), Double.NaN);
    }

    @Override
    public List<Term> terms() {
      return function.terms();
    }
  }

  /** One of {@code + - * /}, applied from left to right. */
  record Arithmetic(String operator, List<Expression> operands) implements Expression {
    @Override
    public double value(Map<GroundAtom, Double> values, int[] binding) {
      double result = operands.get(0).value(values, binding);
      for (Expression operand : operands.subList(1, operands.size())) {
        double next = operand.value(values, binding);
        result =
            switch (operator) {
              case "+" -> result + next;
              case "-" -> result - next;
              case "*" -> result * next;
              default -> next == 0 ? Double.NaN : result / next;
            };
      }
      return result;
    }

    @Override
    public boolean isFluent() {
      for (Expression operand : operands) {
        if (operand.isFluent()) {
          return true;
        }
      }
      return false;
    }

    @Override
    public List<Term> terms() {
      List<Term> terms = new ArrayList<>();
      for (Expression operand : operands) {
        terms.addAll(operand.terms());
      }
      return terms;
    }
  }
}
