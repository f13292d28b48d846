package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Clause;
import dev.replan.pddl.lifted.Schema.Cost;
import dev.replan.pddl.lifted.Term;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.StateView;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes the ground actions of one schema. */
final class Instantiator {
  /** A cost that is paid where a condition holds. */
  private record Charge(Condition condition, double amount) {}

  /** A ground action that is not yet part of a task. */
  static final class Instance {
    private final String name;
    private final Set<Effect> effects = new LinkedHashSet<>();
    private final List<Charge> charges = new ArrayList<>();
    private Condition precondition;
    private double cost;

    private Instance(String name, Condition precondition, double cost) {
      this.name = name;
      this.precondition = precondition;
      this.cost = cost;
    }

    void addTo(TaskBuilder builder) {
      ActionBuilder action =
          builder.action(name).requires(precondition).causes(List.copyOf(effects)).cost(cost);
      if (!charges.isEmpty()) {
        List<Charge> paid = List.copyOf(charges);
        action.cost(cost, state -> total(paid, state));
      }
    }

    private static double total(List<Charge> charges, StateView state) {
      return charges.stream()
          .filter(charge -> charge.condition().holds(state))
          .mapToDouble(Charge::amount)
          .sum();
    }

    /** Returns whether it can change a state, as a move from a room to itself cannot. */
    private boolean isUseful() {
      List<Condition> known = precondition.conjuncts();
      return !precondition.equals(Condition.never())
          && effects.stream()
              .anyMatch(e -> !known.contains(((BoolFact) e.fact()).is(e.value() == 1)));
    }
  }

  private final LiftedTask task;
  private final Schema schema;
  private final FactTable facts;
  private final List<Join> clauseJoins;
  private final int[] binding;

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
    Instance instance =
        new Instance(
            facts.name(schema.name(), parameters.tuple(row)),
            facts.condition(schema.precondition(), binding),
            task.hasMetric() ? 0 : 1);
    for (int i = 0; i < clauseJoins.size(); i++) {
      Clause clause = schema.effects().get(i);
      clauseJoins.get(i).forEach(binding, () -> apply(clause, instance));
    }
    List<Effect> overruled =
        instance.effects.stream()
            .filter(
                e -> e.value() == 0 && instance.effects.contains(((BoolFact) e.fact()).set(true)))
            .toList();
    overruled.forEach(instance.effects::remove);
    return instance.isUseful() ? Optional.of(instance) : Optional.empty();
  }

  private void apply(Clause clause, Instance instance) {
    Condition condition = facts.condition(clause.condition(), binding);
    if (condition.equals(Condition.never())) {
      return;
    }
    for (Literal literal : clause.literals()) {
      BoolFact fact = facts.fact(literal.atom(), binding);
      if (fact != null) {
        instance.effects.add(
            new Effect(fact, Effect.Kind.SET, literal.positive() ? 1 : 0, condition));
      }
    }
    if (task.hasMetric()) {
      clause.costs().forEach(cost -> charge(cost, condition, instance));
    }
  }

  private void charge(Cost cost, Condition condition, Instance instance) {
    Optional<Double> amount = task.amount(cost, binding);
    if (amount.isEmpty()) {
      instance.precondition = instance.precondition.and(condition.negate());
    } else if (condition.equals(Condition.always())) {
      instance.cost += amount.get();
    } else {
      instance.charges.add(new Charge(condition, amount.get()));
    }
  }
}
