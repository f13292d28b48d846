package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Schema.Arm;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Schema.Cost;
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
  private static final Set<String> ASSIGNMENTS =
      Set.of("increase", "decrease", "assign", "scale-up", "scale-down");

  private final Scope scope;
  private final ConditionReader conditions;
  private final Vocabulary vocabulary;
  private final Requirements requirements;
  private final Set<Signature> derived;
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Lottery> lotteries = new ArrayList<>();

  EffectReader(
      Scope scope, Vocabulary vocabulary, Requirements requirements, Set<Signature> derived) {
    this.scope = scope;
    this.conditions = new ConditionReader(scope, vocabulary, requirements);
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
    List<Cost> costs = new ArrayList<>();
    List<Expression> rewards = new ArrayList<>();
    int place = clauses.size();
    collect(new Clause(variables, condition, branches, literals, costs, rewards), effect);
    if (!literals.isEmpty() || !costs.isEmpty() || !rewards.isEmpty()) {
      clauses.add(
          place,
          new Clause(
              variables,
              condition,
              branches,
              List.copyOf(literals),
              List.copyOf(costs),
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
    List<Node> operands = effect.operands(2, "(increase (total-cost) AMOUNT)");
    Node target = operands.get(0);
    String function = target instanceof Group call ? call.head() : target.toString();
    Signature counter = vocabulary.costCounter();
    boolean increases = effect.head().equals("increase");
    if (increases && function.equals(counter.name())) {
      open.costs().add(cost(effect, operands.get(1)));
    } else if (vocabulary.isReward(target) && (increases || effect.head().equals("decrease"))) {
      requirements.use(":rewards");
      Expression amount = conditions.expression(operands.get(1));
      List<Expression> negation = List.of(new Expression.Numeral(0), amount);
      open.rewards().add(increases ? amount : new Expression.Arithmetic("-", negation));
    } else {
      throw effect.unsupported("numeric fluents, other than increasing (" + counter + "),");
    }
  }

  private Cost cost(Group effect, Node amount) {
    requirements.use(":action-costs");
    if (SchemaReader.isNumber(amount)) {
      return new Cost.Fixed(SchemaReader.cost(amount));
    }
    Atom lookup = scope.function(amount);
    Signature function = lookup.signature();
    if (function == vocabulary.costCounter() || vocabulary.isReward(amount)) {
      throw effect.unsupported("costs that depend on (" + function + ")");
    }
    return new Cost.Lookup(lookup);
  }
}
