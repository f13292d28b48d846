package dev.replan.pddl.ground;

import dev.replan.pddl.ground.Consequence.Gamble;
import dev.replan.pddl.lifted.Expression;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Arm;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Term;
import dev.replan.planning.Amount;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.LinearSum;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the ground actions of one schema. */
final class Instantiator {

  private final LiftedTask task;
  private final Schema schema;
  private final FactTable facts;
  private final List<Join> clauseJoins;
  private final int[] binding;
  private final MetricWeights weights;
  private final Gains gains;
  private final boolean mayClash;

  // This belongs to the action that is being made.
  private final Map<List<Integer>, Gamble> gambles = new HashMap<>();

  Instantiator(
      LiftedTask task,
      Schema schema,
      Reached reached,
      FactTable facts,
      MetricWeights weights,
      Gains gains) {
    this.weights = weights;
    this.gains = gains;
    this.mayClash =
        schema.effects().stream()
            .flatMap(clause -> clause.assignments().stream())
            .anyMatch(change -> !change.adds());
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
  Optional<Instance> instantiate(Relation parameters, int row, boolean isAgents) {
    parameters.copy(row, binding);
    gambles.clear();
    NumericEffects numbers = new NumericEffects(facts.quantities(), weights, mayClash);
    Condition precondition = facts.condition(schema.precondition(), binding);
    Consequence whole = Consequence.blank();
    if (weights.ofStep() != 0) {
      whole.costs().add(new Amount(Condition.always(), LinearSum.of(weights.ofStep())));
    }
    for (int i = 0; i < clauseJoins.size(); i++) {
      Clause clause = schema.effects().get(i);
      clauseJoins.get(i).forEach(binding, () -> apply(clause, whole, numbers));
    }
    if (!numbers.required().equals(Condition.always())) {
      precondition = precondition.and(numbers.required());
    }
    Instance instance =
        new Instance(facts.name(schema.name(), parameters.tuple(row)), precondition, whole);
    gains.note(instance.name(), precondition, whole, isAgents);
    return instance.outcomes() > 0 ? Optional.of(instance) : Optional.empty();
  }

  private void apply(Clause clause, Consequence whole, NumericEffects numbers) {
    Condition condition = facts.condition(clause.condition(), binding);
    if (condition.equals(Condition.never())) {
      return;
    }
    Consequence part = whole;
    Map<List<Integer>, Integer> branches = clause.branches().isEmpty() ? Map.of() : new HashMap<>();
    for (Arm branch : clause.branches()) {
      branches.put(schema.drawOf(branch, binding), branch.number());
      part = gamble(part, branch).branches().get(branch.number());
    }
    for (Literal literal : clause.literals()) {
      BoolFact fact = facts.fact(literal.atom(), binding);
      if (fact != null) {
        part.effects()
            .add(new Effect(fact, Effect.Kind.SET, literal.positive() ? 1 : 0, condition));
      }
    }
    for (Schema.Assignment change : clause.assignments()) {
      if (!task.ignores(change)) {
        numbers.assign(change, binding, condition, branches, part);
      }
    }
    for (Expression reward : clause.rewards()) {
      part.rewards().add(new Amount(condition, numbers.amount(reward, binding, condition)));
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
}
