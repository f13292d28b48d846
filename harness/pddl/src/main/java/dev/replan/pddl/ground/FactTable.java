package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Formula.Quantified;
import dev.replan.pddl.lifted.Formula.Rigid;
import dev.replan.pddl.lifted.GroundAtom;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Signature;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each reached atom of a fluent predicate a fact, and grounds formulas over those facts. */
final class FactTable {
  private final LiftedTask task;
  private final Reached reached;
  private final TaskBuilder builder;
  private final Set<Signature> derived = new LinkedHashSet<>();
  private final Map<Signature, @Nullable BoolFact[]> facts = new HashMap<>();
  private final QuantityTable quantities;
  private int literals;

  /**
   * Declares the facts. Those of {@code onDemand} wait until something mentions them: of all the
   * doors that could stand between two rooms, only those that an action uses are worth opening.
   */
  FactTable(
      LiftedTask task,
      Reached reached,
      Reachability reachability,
      Set<Signature> onDemand,
      TaskBuilder builder) {
    this.task = task;
    this.reached = reached;
    this.builder = builder;
    quantities = new QuantityTable(task, reached, reachability, builder);
    task.axioms().forEach(axiom -> derived.add(axiom.predicate()));
    for (Signature predicate : task.predicates()) {
      if (reached.isFluent(predicate)) {
        Relation relation = reached.relation(predicate);
        facts.put(predicate, new BoolFact[relation.size()]);
        if (!onDemand.contains(predicate)) {
          for (int row : relation.sortedRows()) {
            fact(predicate, row);
          }
        }
      }
    }
  }

  QuantityTable quantities() {
    return quantities;
  }

  /** Returns the facts of a predicate that have been declared so far. */
  List<BoolFact> declared(Signature predicate) {
    List<BoolFact> declared = new ArrayList<>();
    for (int row : reached.relation(predicate).sortedRows()) {
      BoolFact fact = Objects.requireNonNull(facts.get(predicate))[row];
      if (fact != null) {
        declared.add(fact);
      }
    }
    return declared;
  }

  /** Returns the fact for an atom of a fluent predicate, or null if it can never be true. */
  @Nullable BoolFact fact(Atom atom, int[] binding) {
    Limits.checkLiterals(++literals);
    int row = reached.relation(atom.signature()).find(atom.terms(), binding);
    return row == Relation.ABSENT ? null : fact(atom.signature(), row);
  }

  BoolFact fact(Signature predicate, int row) {
    @Nullable BoolFact[] byRow = Objects.requireNonNull(facts.get(predicate));
    BoolFact fact = byRow[row];
    if (fact == null) {
      fact = declare(predicate, row);
      byRow[row] = fact;
    }
    return fact;
  }

  /** Returns a name such as {@code move a1 b1}. */
  String name(String head, List<Integer> objects) {
    return name(task, head, objects);
  }

  static String name(LiftedTask task, String head, List<Integer> objects) {
    StringBuilder name = new StringBuilder(head);
    objects.forEach(object -> name.append(' ').append(task.objects().get(object)));
    return name.toString();
  }

  /** Grounds a formula, with static atoms and those that are never true worked out. */
  Condition condition(Formula formula, int[] binding) {
    if (formula instanceof Literal literal && reached.isFluent(literal.atom().signature())) {
      BoolFact fact = fact(literal.atom(), binding);
      return fact == null ? constant(!literal.positive()) : fact.is(literal.positive());
    }
    if (formula instanceof Formula.FluentComparison fluent) {
      Limits.checkLiterals(++literals);
      return quantities.condition(fluent.test(), binding);
    }
    if (formula instanceof Literal || formula instanceof Rigid) {
      return constant(reached.isPossible(formula, binding));
    }
    if (formula instanceof Quantified quantified) {
      Junction cases = new Junction(quantified.universal());
      reached
          .cases(quantified)
          .anyMatch(binding, () -> cases.isDecidedBy(condition(quantified.body(), binding)));
      return cases.result();
    }
    Junction parts = new Junction(formula instanceof Formula.And);
    // Static parts first, lest a fact be declared for a condition that they decide.
    for (Formula part : formula.parts()) {
      if (isStaticLeaf(part) && parts.isDecidedBy(condition(part, binding))) {
        return parts.result();
      }
    }
    for (Formula part : formula.parts()) {
      if (!isStaticLeaf(part) && parts.isDecidedBy(condition(part, binding))) {
        break;
      }
    }
    return parts.result();
  }

  private boolean isStaticLeaf(Formula formula) {
    return formula instanceof Rigid
        || (formula instanceof Literal literal && !reached.isFluent(literal.atom().signature()));
  }

  private BoolFact declare(Signature predicate, int row) {
    List<Integer> objects = reached.relation(predicate).tuple(row);
    String name = name(predicate.name(), objects);
    BoolFact fact = derived.contains(predicate) ? builder.derived(name) : builder.bool(name);
    if (task.init().contains(new GroundAtom(predicate, objects))) {
      builder.initially(fact.set(true));
    }
    return fact;
  }

  private static Condition constant(boolean value) {
    return value ? Condition.always() : Condition.never();
  }

  /** A conjunction or a disjunction that is being put together, without repeats. */
  private static final class Junction {
    private final boolean all;
    private final Set<Condition> parts = new LinkedHashSet<>();
    private boolean decided;

    Junction(boolean all) {
      this.all = all;
    }

    /** Adds a part, and returns whether the rest no longer matters. */
    boolean isDecidedBy(Condition part) {
      decided = part.equals(constant(!all));
      if (!decided && !part.equals(constant(all))) {
        parts.addAll(all ? part.conjuncts() : List.of(part));
      }
      return decided;
    }

    Condition result() {
      if (decided) {
        return constant(!all);
      }
      return all ? Condition.all(List.copyOf(parts)) : Condition.any(List.copyOf(parts));
    }
  }
}
