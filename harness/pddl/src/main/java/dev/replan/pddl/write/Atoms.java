package dev.replan.pddl.write;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The atoms that stand for a task's facts: one for every boolean fact, and one for every other
 * comparison that the task makes, such as {@code coins >= 3} or {@code not open}. Every action
 * keeps them in step with their fact, so that a planner which knows only STRIPS can test them.
 */
final class Atoms {
  /** An atom in brackets, which is true exactly where its comparison holds. */
  record Atom(Comparison meaning, String text) {}

  private final ShortNames names;
  private final List<List<Atom>> byFact = new ArrayList<>();
  private final Map<Comparison, Atom> byMeaning = new HashMap<>();

  /** The flags whose opposite would be hard to keep in step, and is written with {@code not}. */
  private final Set<Fact> negatable = new HashSet<>();

  Atoms(Task task, ShortNames names) {
    this.names = names;
    for (Fact fact : task.facts()) {
      byFact.add(new ArrayList<>(1));
      if (fact instanceof BoolFact flag) {
        declare((Comparison) flag.isTrue());
        if (flag.isDerived()) {
          negatable.add(flag);
        }
      }
    }
    task.actions().stream()
        .flatMap(action -> action.effects().stream())
        .filter(effect -> isConditionalFlag(List.of(effect)))
        .forEach(effect -> negatable.add(effect.fact()));
  }

  /** Returns whether the effects on one fact are left to PDDL's rule that adding beats deleting. */
  static boolean isConditionalFlag(List<Effect> effects) {
    return effects.get(0).fact() instanceof BoolFact
        && effects.stream().anyMatch(Effect::isConditional);
  }

  /** Makes sure that a condition can be written. {@code user} names it in a refusal. */
  void include(Condition condition, String user) {
    condition.forEachLeaf(
        leaf -> {
          if (leaf instanceof NumericCondition) {
            return;
          }
          if (!(leaf instanceof Comparison test)) {
            throw new NotExpressibleException("the procedural condition '" + leaf + "' of " + user);
          }
          if (!needsNot(test) && !byMeaning.containsKey(test)) {
            declare(test);
          }
        });
  }

  boolean needsNot(Comparison test) {
    return test.value() == 0 && negatable.contains(test.fact());
  }

  String text(Comparison test) {
    return needsNot(test)
        ? "(not " + text((Comparison) test.negate()) + ")"
        : Objects.requireNonNull(byMeaning.get(test)).text();
  }

  List<Atom> of(Fact fact) {
    return byFact.get(fact.index());
  }

  List<Atom> all() {
    return byFact.stream().flatMap(List::stream).toList();
  }

  private void declare(Comparison test) {
    Atom atom = new Atom(test, "(" + names.claim(wording(test), "is") + ")");
    byMeaning.put(test, atom);
    of(test.fact()).add(atom);
  }

  private static String wording(Comparison test) {
    Fact fact = test.fact();
    if (fact instanceof BoolFact) {
      return test.value() == 1 ? fact.name() : "no " + fact.name();
    }
    String relation =
        switch (test.relation()) {
          case EQUAL -> " is ";
          case NOT_EQUAL -> " is not ";
          case AT_LEAST -> " at least ";
          case AT_MOST -> " at most ";
        };
    return fact.name() + relation + fact.label(test.value()).replace("-", "minus ");
  }
}
