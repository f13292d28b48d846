package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Formula.Quantified;
import dev.replan.pddl.lifted.Formula.Rigid;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Signature;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The atoms that may be true in some state, and which formulas may hold given those. An atom of a
 * fluent predicate, one that something changes, may always be false as well.
 */
final class Reached {
  private final Map<Signature, Relation> relations = new HashMap<>();
  private final Set<Signature> fluents = new HashSet<>();
  private final IdentityHashMap<Quantified, Join> cases = new IdentityHashMap<>();
  private final Map<GroundAtom, Double> values;
  private final Deadline deadline;

  /** Pairs each object with itself, so that an equality binds one side by the other. */
  private final Relation identity;

  /** Starts from the initial state. The world may change the atoms of {@code loose}. */
  Reached(LiftedTask task, Set<Signature> loose, Deadline deadline) {
    this.values = task.values();
    this.deadline = deadline;
    int objects = task.objects().size();
    identity = new Relation(2, objects);
    for (int object = 0; object < objects; object++) {
      identity.add(List.of(object, object));
    }
    task.predicates().forEach(p -> relations.put(p, new Relation(p.arity(), objects)));
    task.init().forEach(atom -> relation(atom.signature()).add(atom.objects()));
    fluents.addAll(loose);
    task.axioms().forEach(axiom -> fluents.add(axiom.predicate()));
    task.schemas().stream()
        .flatMap(schema -> schema.effects().stream())
        .flatMap(clause -> clause.literals().stream())
        .forEach(literal -> fluents.add(literal.atom().signature()));
  }

  Relation relation(Signature predicate) {
    return Objects.requireNonNull(relations.get(predicate));
  }

  boolean isFluent(Signature predicate) {
    return fluents.contains(predicate);
  }

  /** Returns whether more atoms could make a formula possible that is not so now. */
  boolean canBecomePossible(Formula formula) {
    return formula.literals().anyMatch(l -> l.positive() && isFluent(l.atom().signature()));
  }

  boolean isPossible(Formula formula, int[] binding) {
    return isPossible(formula, binding, false);
  }

  /** Returns a pattern for each conjunct that is an atom or an equality. */
  List<Pattern> patterns(List<Formula> conjuncts) {
    List<Pattern> patterns = new ArrayList<>();
    for (Formula conjunct : conjuncts) {
      if (conjunct instanceof Literal literal && literal.positive()) {
        Atom atom = literal.atom();
        patterns.add(new Pattern(relation(atom.signature()), atom.terms()));
      } else if (conjunct instanceof Formula.Equality equality && equality.positive()) {
        patterns.add(new Pattern(identity, equality.terms()));
      }
    }
    return patterns;
  }

  /** Returns a join that finds at least the bindings under which the conjuncts are possible. */
  Join join(List<Variable> variables, List<Formula> conjuncts) {
    return join(variables, conjuncts, patterns(conjuncts));
  }

  Join join(List<Variable> variables, List<Formula> conjuncts, List<Pattern> patterns) {
    List<Join.Filter> filters = new ArrayList<>();
    for (Formula conjunct : conjuncts) {
      if (isFilter(conjunct)) {
        List<Term> reads = conjunct.walk().flatMap(Reached::terms).distinct().toList();
        filters.add(new Join.Filter(reads, binding -> isPossible(conjunct, binding, true)));
      }
    }
    return new Join(variables, patterns, filters, deadline);
  }

  /** Returns whether every binding that a join finds makes this conjunct of it possible. */
  boolean joinSettles(Formula conjunct) {
    return conjunct instanceof Literal || (isFilter(conjunct) && !canBecomePossible(conjunct));
  }

  /** Returns a join for the bindings that may be a quantifier's witness or counterexample. */
  Join cases(Quantified quantified) {
    return cases.computeIfAbsent(
        quantified,
        q -> join(q.variables(), (q.universal() ? q.body().negate() : q.body()).conjuncts()));
  }

  private boolean isFilter(Formula conjunct) {
    if (conjunct instanceof Literal literal) {
      return !literal.positive() && !isFluent(literal.atom().signature());
    }
    return conjunct.walk().noneMatch(Quantified.class::isInstance);
  }

  private static Stream<Term> terms(Formula formula) {
    if (formula instanceof Rigid test) {
      return test.terms().stream();
    }
    return formula instanceof Literal literal ? literal.atom().terms().stream() : Stream.of();
  }

  /** With {@code staticOnly}, every fluent atom counts as reached, so that a "no" is final. */
  private boolean isPossible(Formula formula, int[] binding, boolean staticOnly) {
    if (formula instanceof Literal literal) {
      Atom atom = literal.atom();
      if ((staticOnly || !literal.positive()) && isFluent(atom.signature())) {
        return true;
      }
      int row = relation(atom.signature()).find(atom.terms(), binding);
      return (row != Relation.ABSENT) == literal.positive();
    }
    if (formula instanceof Formula.FluentComparison) {
      return true;
    }
    if (formula instanceof Rigid test) {
      return test.holds(values, binding);
    }
    if (formula instanceof Quantified quantified) {
      boolean all = quantified.universal();
      return cases(quantified)
              .anyMatch(binding, () -> isPossible(quantified.body(), binding) != all)
          != all;
    }
    boolean all = formula instanceof Formula.And;
    for (Formula part : formula.parts()) {
      if (isPossible(part, binding, staticOnly) != all) {
        return !all;
      }
    }
    return all;
  }
}
