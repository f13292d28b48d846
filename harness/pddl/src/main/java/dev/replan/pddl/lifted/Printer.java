package dev.replan.pddl.lifted;

import dev.replan.config.Quantities;
import dev.replan.pddl.lifted.Formula.Equality;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Formula.Quantified;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows formulas as PDDL for a message, with objects in place of the variables that are bound. */
public final class Printer {
  private static final int MAX_LENGTH = 300;

  private final List<String> objects;
  private final int[] binding;

  public Printer(LiftedTask task, int[] binding) {
    this.objects = task.objects();
    this.binding = binding;
  }

  public String show(Formula formula) {
    String text = text(formula);
    return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + " ..." : text;
  }

  public String show(Atom atom) {
    return show(atom.signature().name(), atom.terms());
  }

  public String show(String head, List<? extends Term> terms) {
    return list(head, terms.stream().map(this::text));
  }

  private String text(Formula formula) {
    if (formula instanceof Literal literal) {
      return signed(show(literal.atom()), literal.positive());
    }
    if (formula instanceof Equality equality) {
      return signed(show("=", List.of(equality.left(), equality.right())), equality.positive());
    }
    if (formula instanceof Formula.FluentComparison fluent) {
      return text(fluent.test());
    }
    if (formula instanceof Formula.Comparison test) {
      return signed(
          list(test.operator(), Stream.of(text(test.left()), text(test.right()))), test.positive());
    }
    if (formula instanceof Quantified quantified) {
      String variables =
          quantified.variables().stream()
              .map(variable -> variable.name() + " - " + variable.type())
              .collect(Collectors.joining(" ", "(", ")"));
      return list(
          quantified.universal() ? "forall" : "exists",
          Stream.of(variables, text(quantified.body())));
    }
    return list(
        formula instanceof Formula.And ? "and" : "or", formula.parts().stream().map(this::text));
  }

  public String show(Expression expression) {
    return text(expression);
  }

  private String text(Expression expression) {
    if (expression instanceof Expression.Steps) {
      return "(total-time)";
    }
    if (expression instanceof Expression.Arithmetic arithmetic) {
      return list(arithmetic.operator(), arithmetic.operands().stream().map(this::text));
    }
    return expression instanceof Expression.FunctionValue value
        ? show(value.function())
        : Quantities.plain(((Expression.Numeral) expression).number());
  }

  private String text(Term term) {
    int object = term.value(binding);
    return object == Term.UNBOUND ? term.name() : objects.get(object);
  }

  private static String signed(String text, boolean positive) {
    return positive ? text : "(not " + text + ")";
  }

  private static String list(String head, Stream<String> items) {
    return Stream.concat(Stream.of(head), items).collect(Collectors.joining(" ", "(", ")"));
  }
}
