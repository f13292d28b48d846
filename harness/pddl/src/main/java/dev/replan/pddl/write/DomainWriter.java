package dev.replan.pddl.write;

import dev.replan.pddl.write.Atoms.Atom;
import dev.replan.planning.Action;
import dev.replan.planning.Amount;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Rule;
import dev.replan.planning.Sign;
import dev.replan.planning.Update;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes conditions, rules and actions, and notes the requirements that they turn out to have. */
final class DomainWriter {
  private final Atoms atoms;
  private final Functions numbers;
  private final Set<String> requirements = new LinkedHashSet<>(List.of(":strips"));
  private final StringBuilder body = new StringBuilder();

  DomainWriter(Atoms atoms, Functions numbers) {
    this.numbers = numbers;
    this.atoms = atoms;
  }

  Set<String> requirements() {
    return requirements;
  }

  /** Returns the rules and actions written so far. */
  String body() {
    return body.toString();
  }

  void rule(Rule rule) {
    requirements.add(":derived-predicates");
    body.append("  (:derived ").append(condition(rule.head().isTrue()));
    body.append(' ').append(condition(rule.body())).append(")\n");
  }

  /** Writes an action, unless it changes nothing and so can be of no use to a plan. */
  boolean action(String name, Action action, List<Change> changes, List<Amount> costs) {
    List<String> effects = effects(changes);
    for (Update update : action.updates()) {
      numbers.effectsOf(update).forEach(effect -> effects.add(when(update.condition(), effect)));
    }
    if (effects.isEmpty()) {
      return false;
    }
    for (Amount cost : costs) {
      requirements.add(":action-costs");
      effects.add(
          when(cost.condition(), "(increase (total-cost) " + numbers.of(cost.value()) + ")"));
    }
    body.append(action(name, conjunction(action.precondition()), list("and", effects)));
    return true;
  }

  static String action(String name, String precondition, String effect) {
    return "  (:action "
        + name
        + "\n    :parameters ()\n    :precondition "
        + precondition
        + "\n    :effect "
        + effect
        + ")\n";
  }

  /** Returns a condition inside {@code and}, which some parsers need even for one atom. */
  String conjunction(Condition condition) {
    return list("and", condition.conjuncts().stream().map(this::condition).distinct().toList());
  }

  private String when(Condition guard, String effect) {
    if (guard.equals(Condition.always())) {
      return effect;
    }
    requirements.add(":conditional-effects");
    return "(when " + condition(guard) + " " + effect + ")";
  }

  private String condition(Condition condition) {
    if (condition instanceof NumericCondition test) {
      if (test.accepts(Sign.UNDEFINED) || test.symbol().equals("!=")) {
        requirements.add(":disjunctive-preconditions");
      }
      return numbers.of(test);
    }
    if (condition instanceof Comparison test) {
      if (atoms.needsNot(test)) {
        requirements.add(":negative-preconditions");
      }
      return atoms.text(test);
    }
    if (condition instanceof Condition.Any any) {
      requirements.add(":disjunctive-preconditions");
      return list("or", any.parts().stream().map(this::condition).toList());
    }
    return conjunction(condition);
  }

  private List<String> effects(List<Change> changes) {
    Map<Condition, List<String>> byGuard = new LinkedHashMap<>();
    for (Change change : changes) {
      for (Atom atom : atoms.of(change.fact())) {
        boolean holds = atom.meaning().accepts(change.after());
        if (change.before().stream().noneMatch(old -> atom.meaning().accepts(old) == holds)) {
          byGuard
              .computeIfAbsent(change.guard(), guard -> new ArrayList<>())
              .add(holds ? atom.text() : "(not " + atom.text() + ")");
        }
      }
    }
    List<String> effects = new ArrayList<>();
    byGuard.forEach(
        (guard, literals) -> {
          if (guard.equals(Condition.always())) {
            effects.addAll(literals);
          } else {
            effects.add(when(guard, list("and", literals)));
          }
        });
    return effects;
  }

  private static String list(String head, List<String> items) {
    return "(" + head + (items.isEmpty() ? "" : " " + String.join(" ", items)) + ")";
  }
}
