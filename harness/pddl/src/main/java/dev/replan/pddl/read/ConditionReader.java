package dev.replan.pddl.read;

import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Comparison;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Node.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads conditions. A word is a keyword only where the grammar has one, so that {@code at} or
 * {@code when} may name a predicate.
 */
final class ConditionReader {
  private static final Set<String> COMPARISONS = Set.of("<", "<=", "=", ">=", ">");

  private final Scope scope;
  private final Vocabulary vocabulary;
  private final Requirements requirements;
  private final ExpressionReader numbers;

  ConditionReader(Scope scope, Vocabulary vocabulary, Requirements requirements) {
    this.scope = scope;
    this.vocabulary = vocabulary;
    this.requirements = requirements;
    this.numbers = new ExpressionReader(scope, vocabulary, false);
  }

  Formula read(Node node) {
    Group group = node.asGroup("a condition in brackets");
    if (group.items().isEmpty()) {
      return Formula.always();
    }
    return switch (group.head()) {
      case "and" -> Formula.and(readAll(group.rest()));
      case "or" -> disjunction(readAll(group.rest()));
      case "imply" -> {
        List<Formula> parts = readAll(group.operands(2, "(imply IF THEN)"));
        yield disjunction(List.of(parts.get(0).negate(), parts.get(1)));
      }
      case "not" -> negation(read(group.operands(1, "(not CONDITION)").get(0)));
      case "forall", "exists" -> quantified(group);
      default -> leaf(group);
    };
  }

  /** A loop, since a stream's frames would overflow the stack below the limit on nesting. */
  private List<Formula> readAll(List<Node> nodes) {
    List<Formula> formulas = new ArrayList<>();
    for (Node node : nodes) {
      formulas.add(read(node));
    }
    return List.copyOf(formulas);
  }

  private Formula disjunction(List<Formula> parts) {
    requirements.use(":disjunctive-preconditions");
    return Formula.or(parts);
  }

  private Formula negation(Formula formula) {
    if (!(formula instanceof Formula.Rigid || formula instanceof Formula.FluentComparison)) {
      requirements.use(":negative-preconditions");
    }
    return formula.negate();
  }

  private Formula quantified(Group group) {
    boolean universal = group.head().equals("forall");
    requirements.use(universal ? ":universal-preconditions" : ":existential-preconditions");
    List<Node> operands = group.operands(2, "(" + group.head() + " (VARIABLES) CONDITION)");
    List<Variable> variables =
        scope.enter(operands.get(0).asGroup("variables in brackets").items());
    Formula body = read(operands.get(1));
    scope.leave(variables);
    return new Formula.Quantified(universal, variables, body);
  }

  /** Objects may be named like numbers or functions, and then the object is meant. */
  private boolean isNumeric(Node word) {
    return !vocabulary.isObject("" + word)
        && (SchemaReader.isNumber(word) || vocabulary.isFunction("" + word));
  }

  private Formula leaf(Group group) {
    String head = group.head();
    if (head.equals("=") && group.isFlat() && !group.rest().stream().allMatch(this::isNumeric)) {
      requirements.use(":equality");
      List<Node> terms = group.operands(2, "(= TERM TERM)");
      return new Formula.Equality(scope.term(terms.get(0)), scope.term(terms.get(1)), true);
    }
    if (COMPARISONS.contains(head) && !(group.isFlat() && vocabulary.isPredicate(head))) {
      requirements.use(":numeric-fluents");
      List<Node> sides = group.operands(2, "(" + head + " NUMBER NUMBER)");
      Comparison test =
          new Comparison(head, numbers.read(sides.get(0)), numbers.read(sides.get(1)), true);
      return test.left().isFluent() || test.right().isFluent()
          ? new Formula.FluentComparison(test)
          : test;
    }
    if (head.equals("preference") && !group.isFlat()) {
      throw group.unsupported("preferences");
    }
    if (head.equals("when") && !group.isFlat()) {
      throw group.error("'when' belongs in an effect; a condition uses (imply IF THEN)");
    }
    return new Formula.Literal(scope.atom(group), true);
  }
}
