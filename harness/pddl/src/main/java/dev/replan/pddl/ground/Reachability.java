package dev.replan.pddl.ground;

import dev.replan.pddl.ground.Derivation.Body;
import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the atoms and the actions that can be reached if nothing is ever deleted, as the least
 * model of a Datalog program (Helmert 2009, "Concise finite-domain representations for PDDL
 * planning tasks").
 */
final class Reachability {
  private static final int MOST_WAYS = 16;

  private final Reached reached;
  private final Deadline deadline;
  private final List<Derivation> derivations = new ArrayList<>();
  private final Map<String, Relation> instances = new HashMap<>();
  private int atoms;
  private int actions;

  /** Fills {@code reached}, in which every atom of the {@code anyValue} predicates may be true. */
  Reachability(LiftedTask task, Reached reached, List<Signature> anyValue, Deadline deadline) {
    this.reached = reached;
    this.deadline = deadline;
    anyValue.forEach(this::addEveryAtom);
    task.axioms().forEach(this::add);
    task.schemas().forEach(schema -> add(schema, task.objects().size()));
    // Waiting bindings are tried from scratch, so only when nothing else is left to do.
    do {
      while (grows(Derivation::run)) {
        deadline.tick();
      }
    } while (grows(Derivation::retry));
  }

  /** Returns the parameters with which an action may apply. */
  Relation instances(Schema schema) {
    return Objects.requireNonNull(instances.get(schema.name()));
  }

  private boolean grows(Consumer<Derivation> step) {
    int before = atoms + actions;
    derivations.forEach(step);
    return atoms + actions > before;
  }

  private void addEveryAtom(Signature predicate) {
    List<Variable> variables =
        IntStream.range(0, predicate.arity())
            .mapToObj(i -> new Variable("?" + i, i, predicate.parameters().get(i)))
            .toList();
    add(new Axiom(predicate, variables, variables.size(), Formula.always()));
  }

  private void add(Axiom axiom) {
    List<Atom> head = List.of(axiom.head());
    Formula body = axiom.body();
    for (Formula way : body instanceof Formula.Or ? body.parts() : List.of(body)) {
      derive(new Body(axiom.parameters(), axiom.slots(), way, List.of()), b -> reach(head, b));
    }
  }

  private void add(Schema schema, int objects) {
    List<Variable> parameters = schema.parameters();
    Relation applicable = new Relation(parameters.size(), objects);
    instances.put(schema.name(), applicable);
    List<Atom> certain = new ArrayList<>();
    derive(
        new Body(parameters, schema.slots(), schema.precondition(), List.of()),
        binding -> {
          if (applicable.add(parameters, binding)) {
            Limits.checkActions(++actions, schema.name());
            reach(certain, binding);
          }
        });
    for (Schema.Clause clause : schema.effects()) {
      List<Atom> adds =
          clause.literals().stream().filter(Literal::positive).map(Literal::atom).toList();
      if (clause.variables().isEmpty() && clause.condition().equals(Formula.always())) {
        certain.addAll(adds);
      } else if (!adds.isEmpty()) {
        List<Variable> all =
            Stream.concat(parameters.stream(), clause.variables().stream()).toList();
        List<Pattern> action = List.of(new Pattern(applicable, parameters));
        derive(new Body(all, schema.slots(), clause.condition(), action), b -> reach(adds, b));
      }
    }
  }

  private void derive(Body body, Consumer<int[]> consequence) {
    deadline.tick();
    for (Formula way : ways(body.condition())) {
      Body part = new Body(body.variables(), body.slots(), way, body.extra());
      derivations.add(new Derivation(reached, deadline, part, consequence));
    }
  }

  /**
   * Splits a condition at a disjunction that has a pattern in each part. The join then goes by
   * those, and need not test every binding. Splitting at several would multiply the ways.
   */
  private List<Formula> ways(Formula condition) {
    List<Formula> rest = new ArrayList<>(condition.conjuncts());
    for (int i = 0; i < rest.size(); i++) {
      Formula choice = rest.get(i);
      if (choice instanceof Formula.Or
          && choice.parts().size() <= MOST_WAYS
          && choice.parts().stream().noneMatch(p -> reached.patterns(p.conjuncts()).isEmpty())) {
        rest.remove(i);
        return choice.parts().stream()
            .map(part -> Formula.and(List.of(Formula.and(rest), part)))
            .toList();
      }
    }
    return List.of(condition);
  }

  private void reach(List<Atom> adds, int[] binding) {
    for (Atom atom : adds) {
      if (reached.relation(atom.signature()).add(atom.terms(), binding)) {
        Limits.checkAtoms(++atoms, atom.signature().name());
      }
    }
  }
}
