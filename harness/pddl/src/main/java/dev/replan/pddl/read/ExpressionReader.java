package dev.replan.pddl.read;

import dev.replan.config.InputException;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.read.Node.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads arithmetic, and refuses what is not linear in the functions that actions change. */
final class ExpressionReader {
  private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/");

  private final Scope scope;
  private final Vocabulary vocabulary;
  private final boolean inMetric;

  ExpressionReader(Scope scope, Vocabulary vocabulary, boolean inMetric) {
    this.scope = scope;
    this.vocabulary = vocabulary;
    this.inMetric = inMetric;
  }

  static Expression negated(Expression amount) {
    return new Expression.Arithmetic("-", List.of(new Expression.Numeral(0), amount));
  }

  static InputException notLinear(Node place, String cause) {
    return place.error(
        place.quoted() + " is not linear: it " + cause + "; only linear expressions are supported");
  }

  Expression read(Node node) {
    if (SchemaReader.isNumber(node)) {
      return new Expression.Numeral(SchemaReader.number(node));
    }
    if (node instanceof Group group && OPERATORS.contains(group.head())) {
      return arithmetic(group);
    }
    if (node.names("total-time") && (inMetric || !vocabulary.isFunction("total-time"))) {
      if (!inMetric) {
        throw node.error("only a metric may read (total-time)");
      }
      return new Expression.Steps();
    }
    if (vocabulary.isReward(node)) {
      throw node.unsupported("conditions and amounts that read the reward");
    }
    Atom function = scope.function(node);
    if (!inMetric) {
      vocabulary.noteRead(function.signature());
    }
    return new Expression.FunctionValue(function, vocabulary.isFluent(function.signature()));
  }

  private Expression arithmetic(Group group) {
    String operator = group.head();
    if (operator.equals("-") && group.rest().size() == 1) {
      return negated(read(group.rest().get(0)));
    }
    boolean takesAny = operator.matches("[+*]") && !group.rest().isEmpty();
    List<Expression> operands = new ArrayList<>();
    for (Node operand :
        takesAny ? group.rest() : group.operands(2, "(" + operator + " NUMBER NUMBER)")) {
      operands.add(read(operand));
    }
    if (operator.equals("*") && operands.stream().filter(Expression::isFluent).count() > 1) {
      throw notLinear(group, "multiplies two numbers that actions change");
    }
    if (operator.equals("/") && operands.get(1).isFluent()) {
      throw notLinear(group, "divides by a number that actions change");
    }
    return new Expression.Arithmetic(operator, List.copyOf(operands));
  }
}
