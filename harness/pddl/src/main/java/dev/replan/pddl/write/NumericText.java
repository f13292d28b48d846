package dev.replan.pddl.write;

import dev.replan.planning.Decimals;
import dev.replan.planning.LinearSum;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Quantity;
import dev.replan.planning.Sign;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Writes sums and their comparisons as PDDL. For the sake of old parsers every operator has two
 * operands, and no number is negative.
 *
 * @param names gives a quantity in brackets
 */
public record NumericText(Function<Quantity, String> names) {
  public String of(NumericCondition test) {
    if (test.accepts(Sign.UNDEFINED)) {
      return "(not " + of(test.negate()) + ")";
    }
    LinearSum sum = test.sum();
    String sides = " " + side(sum, true) + " " + side(sum, false) + ")";
    return switch (test.symbol()) {
      // Only what has a value is at least itself.
      case "" -> "(>= " + of(sum) + " " + of(sum) + ")";
      case "!=" -> "(or (<" + sides + " (>" + sides + ")";
      default -> "(" + test.symbol() + sides;
    };
  }

  public String of(LinearSum sum) {
    String taken = side(sum, false);
    return taken.equals("0") ? side(sum, true) : "(- " + side(sum, true) + " " + taken + ")";
  }

  String of(Update update) {
    boolean takes = update.adds() && side(update.amount(), true).equals("0");
    String operator = takes ? "decrease" : update.adds() ? "increase" : "assign";
    String amount = takes ? side(update.amount(), false) : of(update.amount());
    return "(" + operator + " " + names.apply(update.target()) + " " + amount + ")";
  }

  /** Returns the value of each quantity that has one, as a problem's start lists it. */
  public List<String> values(Task task, StateView state) {
    return task.quantities().stream()
        .filter(quantity -> !Double.isNaN(state.get(quantity)))
        .map(
            quantity ->
                "(= " + names.apply(quantity) + " " + Decimals.text(state.get(quantity)) + ")")
        .toList();
  }

  /** Returns the terms that are added, or those that are taken away. */
  private String side(LinearSum sum, boolean added) {
    List<String> terms = new ArrayList<>();
    for (int i = 0; i < sum.terms(); i++) {
      if ((sum.factor(i) >= 0) == added) {
        double size = Math.abs(sum.factor(i));
        String name = names.apply(sum.quantity(i));
        terms.add(size == 1 ? name : "(* " + Decimals.text(size) + " " + name + ")");
      }
    }
    if (added ? sum.constant() > 0 : sum.constant() < 0) {
      terms.add(Decimals.text(Math.abs(sum.constant())));
    }
    return terms.stream().reduce((first, second) -> "(+ " + first + " " + second + ")").orElse("0");
  }
}
