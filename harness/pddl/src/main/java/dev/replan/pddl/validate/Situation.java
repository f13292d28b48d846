package dev.replan.pddl.validate;

import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Formula.Quantified;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Printer;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import dev.replan.pddl.validate.Stepper.Edits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * A state as the set of its true atoms, with formulas evaluated straight from their definition. A
 * quantifier skips the objects that no true atom supports, and stops binding once it is decided.
 */
final class Situation {
  private final LiftedTask task;
  private final Deadline deadline;
  private final TrueAtoms atoms = new TrueAtoms();
  private final List<GroundAtom> derived = new ArrayList<>();
  private Values values;

  Situation(LiftedTask task, Deadline deadline) {
    this.task = task;
    this.deadline = deadline;
    values = new Values(task, Map.of());
    task.init().forEach(atoms::add);
    derive();
  }

  /** Moves on to the next state. An atom that is both deleted and added ends up true. */
  void change(Edits edits) {
    change(edits.deletes(), edits.adds(), values.after(edits.numbers()));
  }

  private void change(List<GroundAtom> deletes, List<GroundAtom> adds, Values next) {
    values = next;
    deletes.forEach(atoms::remove);
    adds.forEach(atoms::add);
    derive();
  }

  /** Runs a check in the state that a change would lead to, and comes back. */
  void supposing(Edits edits, Runnable check) {
    Runnable undo = changeForNow(edits);
    check.run();
    undo.run();
  }

  /** Moves on to the next state, and returns the way back. */
  Runnable changeForNow(Edits edits) {
    List<GroundAtom> lost = edits.deletes().stream().filter(atoms::contains).toList();
    List<GroundAtom> gained = edits.adds().stream().filter(atom -> !atoms.contains(atom)).toList();
    Values before = values;
    change(edits);
    return () -> change(gained, lost, before);
  }

  Values values() {
    return values;
  }

  Set<GroundAtom> trueAtoms() {
    return atoms.copy();
  }

  boolean holds(Formula formula, int[] binding) {
    return truth(formula, binding, true) == Truth.TRUE;
  }

  /** Runs an action for every binding of the variables under which the formula holds. */
  void forEach(List<Variable> variables, Formula formula, int[] binding, Runnable action) {
    find(
        variables,
        formula,
        Truth.TRUE,
        binding,
        () -> {
          action.run();
          return false;
        });
  }

  /** Shows the first part of a false formula that makes it false. */
  String unmet(Formula formula, int[] binding) {
    if (formula instanceof Formula.And) {
      for (Formula part : formula.parts()) {
        if (!holds(part, binding)) {
          return unmet(part, binding);
        }
      }
    }
    if (formula instanceof Formula.FluentComparison fluent) {
      return new Printer(task, binding).show(formula)
          + ", whose sides are "
          + values.sides(fluent.test(), binding)
          + ",";
    }
    List<String> counterexample = new ArrayList<>();
    if (formula instanceof Quantified all && all.universal()) {
      BooleanSupplier note = () -> counterexample.add(unmet(all.body(), binding));
      find(all.variables(), all.body(), Truth.FALSE, binding, note);
    }
    return counterexample.isEmpty()
        ? new Printer(task, binding).show(formula)
        : counterexample.get(0);
  }

  private void derive() {
    derived.forEach(atoms::remove);
    derived.clear();
    for (List<Axiom> stratum : task.strata()) {
      int known;
      do {
        known = derived.size();
        stratum.forEach(this::apply);
      } while (derived.size() > known);
    }
  }

  private void apply(Axiom axiom) {
    int[] binding = Term.emptyBinding(axiom.slots());
    Atom head = axiom.head();
    Formula news = Formula.and(List.of(new Literal(head, false), axiom.body()));
    forEach(
        axiom.parameters(),
        news,
        binding,
        () -> {
          atoms.add(head.ground(binding));
          derived.add(head.ground(binding));
        });
  }

  /** Tries the bindings that give a formula the wanted value, until {@code enough} says so. */
  private boolean find(
      List<Variable> variables,
      Formula formula,
      Truth wanted,
      int[] binding,
      BooleanSupplier enough) {
    deadline.tick();
    Truth soFar = truth(formula, binding, variables.isEmpty());
    if (soFar != wanted && soFar != Truth.UNKNOWN) {
      return false;
    }
    if (variables.isEmpty()) {
      return enough.getAsBoolean();
    }
    Variable variable = variables.get(0);
    List<Variable> rest = variables.subList(1, variables.size());
    boolean found = false;
    BitSet objects = variable.type().toSet();
    narrow(objects, variable, formula, wanted == Truth.TRUE, binding);
    for (int next = objects.nextSetBit(0);
        next >= 0 && !found;
        next = objects.nextSetBit(next + 1)) {
      binding[variable.slot()] = next;
      found = find(rest, formula, wanted, binding, enough);
    }
    binding[variable.slot()] = Term.UNBOUND;
    return found;
  }

  /** Clears objects with which a formula cannot have the wanted value for lack of a true atom. */
  private void narrow(
      BitSet objects, Variable variable, Formula formula, boolean wanted, int[] binding) {
    if (formula instanceof Literal literal) {
      int position = literal.atom().terms().indexOf(variable);
      if (position >= 0 && literal.positive() == wanted) {
        objects.and(atoms.objectsAt(position, literal.atom(), binding));
      }
    } else if (formula instanceof Quantified quantified) {
      if (quantified.universal() != wanted) {
        narrow(objects, variable, quantified.body(), wanted, binding);
      }
    } else if (wanted ? formula instanceof Formula.Or : formula instanceof Formula.And) {
      BitSet union = new BitSet();
      for (Formula part : formula.parts()) {
        BitSet some = (BitSet) objects.clone();
        narrow(some, variable, part, wanted, binding);
        union.or(some);
      }
      objects.and(union);
    } else {
      formula.parts().forEach(part -> narrow(objects, variable, part, wanted, binding));
    }
  }

  /** Evaluates a formula. Quantifiers are left open unless every free variable is bound. */
  private Truth truth(Formula formula, int[] binding, boolean complete) {
    if (formula instanceof Literal literal) {
      return isBound(literal.atom().terms(), binding)
          ? Truth.of(atoms.contains(literal.atom().ground(binding)) == literal.positive())
          : Truth.UNKNOWN;
    }
    if (formula instanceof Formula.FluentComparison fluent) {
      return isBound(fluent.test().terms(), binding)
          ? Truth.of(values.satisfy(fluent.test(), binding))
          : Truth.UNKNOWN;
    }
    if (formula instanceof Formula.Rigid test) {
      return isBound(test.terms(), binding)
          ? Truth.of(test.holds(task.values(), binding))
          : Truth.UNKNOWN;
    }
    if (formula instanceof Quantified quantified) {
      if (!complete) {
        return Truth.UNKNOWN;
      }
      Truth decisive = Truth.of(!quantified.universal());
      boolean found =
          find(quantified.variables(), quantified.body(), decisive, binding, () -> true);
      return Truth.of(found != quantified.universal());
    }
    Truth decisive = Truth.of(formula instanceof Formula.Or);
    Truth result = Truth.of(formula instanceof Formula.And);
    for (Formula part : formula.parts()) {
      Truth value = truth(part, binding, complete);
      if (value == decisive) {
        return decisive;
      }
      result = value == Truth.UNKNOWN ? value : result;
    }
    return result;
  }

  private static boolean isBound(List<Term> terms, int[] binding) {
    for (Term term : terms) {
      if (term.value(binding) == Term.UNBOUND) {
        return false;
      }
    }
    return true;
  }
}
