package dev.replan.planning.search.heuristic;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Comparison.Relation;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Rule;
import dev.replan.planning.Task;
import dev.replan.planning.search.heuristic.Relaxation.Operator;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import dev.replan.planning.search.space.Flags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the {@link Relaxation} of a task. Where it cannot see into a condition it counts it as
 * true, which keeps heuristics admissible and their dead ends real.
 */
public final class Relaxer {
  /** How far to follow negated derived facts into their rules; it bounds the stack. */
  private static final int MAX_NEGATION_DEPTH = 50;

  private final Flags flags;
  private final List<@Nullable Comparison> extraAtoms = new ArrayList<>();
  private final List<Operator> operators = new ArrayList<>();
  private final Map<Condition, Integer> atomOf = new HashMap<>();
  private final Map<Fact, List<Comparison>> testsOf = new HashMap<>();
  private final Map<Fact, List<Condition>> bodiesOf = new HashMap<>();
  private final Set<Fact> beingNegated = new HashSet<>();
  private final int always;

  private Relaxer(Flags flags) {
    this.flags = flags;
    always = newAtom(null);
  }

  public static Relaxation relax(Task task, Flags flags) {
    return new Relaxer(flags).build(task);
  }

  private Relaxation build(Task task) {
    int goal = newAtom(null);
    List<Rule> rules = task.strata().stream().flatMap(List::stream).toList();
    for (Rule rule : rules) {
      bodiesOf.computeIfAbsent(rule.head(), head -> new ArrayList<>()).add(rule.body());
    }
    addAxiom(task.goal(), goal);
    rules.forEach(rule -> addAxiom(rule.body(), flags.bit(rule.head())));
    // Every comparison must have its atom before any effect asks which ones it makes true.
    for (Action action : task.actions()) {
      action.precondition().conjuncts().forEach(this::atom);
      action.effects().forEach(effect -> effect.condition().conjuncts().forEach(this::atom));
    }
    task.actions().forEach(this::addAction);
    return new Relaxation(flags, task.actions().size(), extraAtoms, relevantTo(goal));
  }

  private void addAction(Action action) {
    Map<Condition, IntList> addsByCondition = new LinkedHashMap<>();
    for (Effect effect : action.effects()) {
      if (effect.kind() == Effect.Kind.SET) {
        listAdds(effect, addsByCondition.computeIfAbsent(effect.condition(), c -> new IntList()));
      } else {
        IntList adds = new IntList();
        listAdds(effect, adds);
        addOperator(action, effect.condition(), adds, effect);
      }
    }
    addsByCondition.forEach((condition, adds) -> addOperator(action, condition, adds, null));
  }

  private void addOperator(
      Action action, Condition when, IntList adds, @Nullable Effect increment) {
    if (!adds.isEmpty()) {
      int[] needs = needs(action.precondition(), when);
      operators.add(new Operator(action.index(), needs, distinct(adds), increment));
    }
  }

  private void listAdds(Effect effect, IntList out) {
    if (effect.fact() instanceof BoolFact && effect.value() == 1) {
      out.add(flags.bit(effect.fact()));
      return;
    }
    for (Comparison test : testsOf.getOrDefault(effect.fact(), List.of())) {
      if (canMakeTrue(effect, test)) {
        out.add(atom(test));
      }
    }
  }

  private static boolean canMakeTrue(Effect effect, Comparison test) {
    if (effect.kind() == Effect.Kind.SET) {
      return test.accepts(effect.value());
    }
    Fact counter = effect.fact();
    if (test.relation() == Relation.AT_LEAST) {
      return effect.value() > 0 && test.value() <= counter.max();
    }
    if (test.relation() == Relation.AT_MOST) {
      return effect.value() < 0 && test.value() >= counter.min();
    }
    return effect.value() != 0;
  }

  private void addAxiom(Condition body, int head) {
    int[] needs = needs(body, Condition.always());
    operators.add(new Operator(Relaxation.NO_ACTION, needs, new int[] {head}, null));
  }

  private int[] needs(Condition first, Condition second) {
    IntList atoms = new IntList();
    for (Condition whole : List.of(first, second)) {
      for (Condition part : whole.conjuncts()) {
        int atom = atom(part);
        if (atom != always) {
          atoms.add(atom);
        }
      }
    }
    if (atoms.isEmpty()) {
      return new int[] {always};
    }
    int[] needs = distinct(atoms);
    for (int i = 1; i < needs.length; i++) {
      if (rarity(needs[i]) > rarity(needs[0])) {
        int rarest = needs[i];
        needs[i] = needs[0];
        needs[0] = rarest;
      }
    }
    return needs;
  }

  private int rarity(int atom) {
    return atom < always ? flags.rarity(atom) : -1;
  }

  private static int[] distinct(IntList atoms) {
    atoms.sort();
    IntList kept = new IntList();
    for (int i = 0; i < atoms.size(); i++) {
      if (i == 0 || atoms.get(i) != atoms.get(i - 1)) {
        kept.add(atoms.get(i));
      }
    }
    return kept.toArray();
  }

  private int atom(Condition condition) {
    int bit = flags.requiredBit(condition);
    if (bit >= 0) {
      return bit;
    }
    if (condition instanceof Condition.Procedural || condition instanceof NumericCondition) {
      return always;
    }
    if (condition instanceof Comparison test) {
      return comparisonAtom(test);
    }
    Integer known = atomOf.get(condition);
    if (known != null) {
      return known;
    }
    int atom = newAtom(null);
    for (Condition way :
        condition instanceof Condition.Any any ? any.parts() : List.of(condition)) {
      addAxiom(way, atom);
    }
    // Only now, so that a rule that leads back here cannot make the atom wait for itself.
    atomOf.put(condition, atom);
    return atom;
  }

  private int comparisonAtom(Comparison test) {
    Fact fact = test.fact();
    if (beingNegated.contains(fact)) {
      return always;
    }
    Integer known = atomOf.get(test);
    if (known != null) {
      return known;
    }
    int atom = newAtom(test);
    atomOf.put(test, atom);
    testsOf.computeIfAbsent(fact, key -> new ArrayList<>()).add(test);
    List<Condition> bodies = bodiesOf.get(fact);
    if (bodies != null) {
      // A derived fact is false once all of its rules fail.
      beingNegated.add(fact);
      boolean follow = beingNegated.size() <= MAX_NEGATION_DEPTH;
      addAxiom(follow ? Condition.any(bodies).negate() : Condition.always(), atom);
      beingNegated.remove(fact);
    }
    return atom;
  }

  private int newAtom(@Nullable Comparison test) {
    extraAtoms.add(test);
    return flags.bits() + extraAtoms.size() - 1;
  }

  /** Keeps the operators, and those of their atoms, from which a chain leads to the goal. */
  private List<Operator> relevantTo(int goal) {
    int atoms = flags.bits() + extraAtoms.size();
    Rows achievers = Rows.of(operators.stream().map(Operator::adds).toList()).inverse(atoms);
    boolean[] relevant = new boolean[atoms];
    boolean[] kept = new boolean[operators.size()];
    IntList pending = new IntList();
    relevant[goal] = true;
    pending.add(goal);
    while (!pending.isEmpty()) {
      int atom = pending.removeLast();
      for (int i = achievers.start[atom]; i < achievers.start[atom + 1]; i++) {
        if (!kept[achievers.items[i]]) {
          kept[achievers.items[i]] = true;
          for (int need : operators.get(achievers.items[i]).needs()) {
            if (!relevant[need]) {
              relevant[need] = true;
              pending.add(need);
            }
          }
        }
      }
    }
    List<Operator> result = new ArrayList<>();
    for (int i = 0; i < kept.length; i++) {
      if (kept[i]) {
        result.add(trim(operators.get(i), relevant));
      }
    }
    return result;
  }

  private static Operator trim(Operator operator, boolean[] relevant) {
    IntList adds = new IntList();
    for (int atom : operator.adds()) {
      if (relevant[atom]) {
        adds.add(atom);
      }
    }
    return new Operator(operator.action(), operator.needs(), adds.toArray(), operator.increment());
  }
}
