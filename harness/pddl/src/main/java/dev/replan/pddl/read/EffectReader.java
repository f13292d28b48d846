package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Schema.Arm;
import dev.replan.pddl.lifted.Schema.Assignment;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Schema.Lottery;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.read.Node.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the effect of one action, which may nest in any way, into flat clauses. */
final class EffectReader {
  static final Set<String> ASSIGNMENTS =
      Set.of("increase", "decrease", "assign", "scale-up", "scale-down");

  private final Scope scope;
  private final ConditionReader conditions;
  private final ExpressionReader numbers;
  private final Vocabulary vocabulary;
  private final Requirements requirements;
  private final Set<Signature> derived;
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Lottery> lotteries = new ArrayList<>();

  EffectReader(
      Scope scope, Vocabulary vocabulary, Requirements requirements, Set<Signature> derived) {
    this.scope = scope;
    this.conditions = new ConditionReader(scope, vocabulary, requirements);
    this.numbers = new ExpressionReader(scope, vocabulary, false);
    this.vocabulary = vocabulary;
    this.requirements = requirements;
    this.derived = derived;
  }

  List<Clause> read(Node effect) {
    clause(List.of(), Formula.always(), List.of(), effect);
    return List.copyOf(clauses);
  }

  /** Returns those that {@link #read} has met. */
  List<Lottery> lotteries() {
    return List.copyOf(lotteries);
  }

  private void clause(
      List<Variable> variables, Formula condition, List<Arm> branches, Node effect) {
    List<Literal> literals = new ArrayList<>();
    List<Assignment> assignments = new ArrayList<>();
    List<Expression> rewards = new ArrayList<>();
    int place = clauses.size();
    collect(new Clause(variables, condition, branches, literals, assignments, rewards), effect);
    if (!literals.isEmpty() || !assignments.isEmpty() || !rewards.isEmpty()) {
      clauses.add(
          place,
          new Clause(
              variables,
              condition,
              branches,
              List.copyOf(literals),
              List.copyOf(assignments),
              List.copyOf(rewards)));
    }
  }

  private void collect(Clause open, Node node) {
    Group effect = node.asGroup("an effect in brackets");
    String head = effect.head();
    if (effect.items().isEmpty() || head.equals("and")) {
      effect.rest().forEach(part -> collect(open, part));
    } else if (effect.isFlat() && vocabulary.isPredicate(head)) {
      open.literals().add(literal(effect));
    } else if (head.equals("forall")) {
      requirements.use(":conditional-effects");
      List<Node> operands = effect.operands(2, "(forall (VARIABLES) EFFECT)");
      List<Variable> more = scope.enter(operands.get(0).asGroup("variables in brackets").items());
      List<Variable> all = Stream.concat(open.variables().stream(), more.stream()).toList();
      clause(all, open.condition(), open.branches(), operands.get(1));
      scope.leave(more);
    } else if (head.equals("when")) {
      requirements.use(":conditional-effects");
      List<Node> operands = effect.operands(2, "(when CONDITION EFFECT)");
      Formula both = Formula.and(List.of(open.condition(), conditions.read(operands.get(0))));
      clause(open.variables(), both, open.branches(), operands.get(1));
    } else if (ASSIGNMENTS.contains(head)) {
      assignment(open, effect);
    } else if (head.equals("oneof") || head.equals("probabilistic")) {
      lottery(open, effect);
    } else {
      open.literals().add(literal(effect));
    }
  }

  private void lottery(Clause open, Group effect) {
    boolean isOneOf = effect.head().equals("oneof");
    requirements.use(isOneOf ? ":non-deterministic" : ":probabilistic-effects");
    WrittenOdds odds = isOneOf ? WrittenOdds.oneOf(effect) : WrittenOdds.probabilistic(effect);
    int lottery = lotteries.size();
    lotteries.add(new Lottery(isOneOf, open.variables(), odds.chances()));
    for (int i = 0; i < odds.effects().size(); i++) {
      List<Arm> branches = new ArrayList<>(open.branches());
      branches.add(new Arm(lottery, i));
      clause(open.variables(), open.condition(), List.copyOf(branches), odds.effects().get(i));
    }
  }

  private Literal literal(Group effect) {
    Literal literal = scope.literal(effect);
    Signature predicate = literal.atom().signature();
    if (derived.contains(predicate)) {
      throw effect.error(Names.quote(predicate.name()) + " is derived, so no effect may change it");
    }
    return literal;
  }

  private void assignment(Clause open, Group effect) {
    String operator = effect.head();
    List<Node> operands = effect.operands(2, "(" + operator + " (FUNCTION) AMOUNT)");
    Expression amount = numbers.read(operands.get(1));
    boolean adds = operator.equals("increase") || operator.equals("decrease");
    if (operator.equals("decrease")) {
      amount = ExpressionReader.negated(amount);
    }
    if (vocabulary.isReward(operands.get(0))) {
      if (!adds) {
        throw effect.error("the reward can only be increased or decreased");
      }
      requirements.use(":rewards");
      open.rewards().add(amount);
      return;
    }
    Atom target = scope.function(operands.get(0));
    boolean isCost = target.signature() == vocabulary.totalCost() && operator.equals("increase");
    requirements.use(isCost && !amount.isFluent() ? ":action-costs" : ":numeric-fluents");
    if (isCost && amount instanceof Expression.Numeral && !requirements.declaresFluents()) {
      SchemaReader.cost(operands.get(1));
    }
    if (operator.startsWith("scale")) {
      if (amount.isFluent()) {
        throw ExpressionReader.notLinear(effect, "scales by a number that actions change");
      }
      Expression old = new Expression.FunctionValue(target, true);
      amount =
          new Expression.Arithmetic(operator.equals("scale-up") ? "*" : "/", List.of(old, amount));
      vocabulary.noteRead(target.signature());
    }
    open.assignments().add(new Assignment(target, adds, amount));
  }
}
