package dev.replan.pddl.ground;

import dev.replan.pddl.ground.Consequence.Amount;
import dev.replan.pddl.ground.Consequence.Gamble;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Arm;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Schema.Cost;
import dev.replan.pddl.lifted.Term;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the ground actions of one schema. */
final class Instantiator {
  private static final Amount UNIT_COST = new Amount(Condition.always(), 1);

  private final LiftedTask task;
  private final Schema schema;
  private final FactTable facts;
  private final List<Join> clauseJoins;
  private final int[] binding;

  // These two belong to the action that is being made.
  private final Map<List<Integer>, Gamble> gambles = new HashMap<>();
  private Condition precondition = Condition.always();

  Instantiator(LiftedTask task, Schema schema, Reached reached, FactTable facts) {
    this.task = task;
    this.schema = schema;
    this.facts = facts;
    this.binding = Term.emptyBinding(schema.slots());
    this.clauseJoins =
        schema.effects().stream()
            .map(clause -> reached.join(clause.variables(), clause.condition().conjuncts()))
            .toList();
  }

  /** Returns the action for a row of parameters, unless it can never change a state. */
  Optional<Instance> instantiate(Relation parameters, int row) {
    parameters.copy(row, binding);
    gambles.clear();
    precondition = facts.condition(schema.precondition(), binding);
    Consequence whole = Consequence.blank();
    if (!task.hasMetric()) {
      whole.costs().add(UNIT_COST);
    }
    for (int i = 0; i < clauseJoins.size(); i++) {
      Clause clause = schema.effects().get(i);
      clauseJoins.get(i).forEach(binding, () -> apply(clause, whole));
    }
    Instance instance =
        new Instance(facts.name(schema.name(), parameters.tuple(row)), precondition, whole);
    return instance.outcomes() > 0 ? Optional.of(instance) : Optional.empty();
  }

  private void apply(Clause clause, Consequence whole) {
    Condition condition = facts.condition(clause.condition(), binding);
    if (condition.equals(Condition.never())) {
      return;
    }
    Consequence part = whole;
    for (Arm branch : clause.branches()) {
      part = gamble(part, branch).branches().get(branch.number());
    }
    for (Literal literal : clause.literals()) {
      BoolFact fact = facts.fact(literal.atom(), binding);
      if (fact != null) {
        part.effects()
            .add(new Effect(fact, Effect.Kind.SET, literal.positive() ? 1 : 0, condition));
      }
    }
    for (Cost cost : task.hasMetric() ? clause.costs() : List.<Cost>of()) {
      count(task.amount(cost, binding).orElse(Double.NaN), condition, part.costs());
    }
    for (Expression reward : clause.rewards()) {
      count(reward.value(task.values(), binding), condition, part.rewards());
    }
  }

  private Gamble gamble(Consequence around, Arm branch) {
    return gambles.computeIfAbsent(
        schema.drawOf(branch, binding),
        draw -> {
          List<Double> chances = schema.lotteries().get(branch.lottery()).chances();
          Gamble gamble =
              new Gamble(chances, chances.stream().map(chance -> Consequence.blank()).toList());
          around.gambles().add(gamble);
          return gamble;
        });
  }

  /** The action does not apply where it would count an amount that has no value. */
  private void count(double amount, Condition condition, List<Amount> amounts) {
    if (Double.isNaN(amount)) {
      precondition = precondition.and(condition.negate());
    } else {
      amounts.add(new Amount(condition, amount));
    }
  }
}
