package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Atom;
import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Formula.Quantified;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Printer;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Explains a goal that cannot be reached even if nothing is ever deleted. The actions that would
 * achieve it were never grounded, so this goes back through the lifted ones, breadth first, to the
 * nearest condition that nothing achieves.
 */
final class Obstacle {
  private static final int MAX_NEEDS = 2_000;
  private static final int MAX_BINDINGS = 50;
  private static final int MAX_LINKS = 12;

  /** An effect or an axiom: what it is called, what it makes true and what it asks for that. */
  private record Achiever(
      String name,
      List<Variable> parameters,
      List<Variable> variables,
      int slots,
      Atom head,
      Formula condition) {}

  /** A formula that is impossible under a binding, with the sentences that lead to it. */
  private static final class Need {
    final Formula formula;
    final int[] binding;
    final List<String> chain;

    Need(Formula formula, int[] binding, List<String> chain) {
      this.formula = formula;
      this.binding = binding;
      this.chain = chain;
    }
  }

  private final LiftedTask task;
  private final Reached reached;
  private final List<Achiever> achievers = new ArrayList<>();
  private final Deque<Need> open = new ArrayDeque<>();
  private final Set<String> seen = new HashSet<>();

  Obstacle(LiftedTask task, Reached reached) {
    this.task = task;
    this.reached = reached;
    task.schemas().forEach(this::addAchievers);
    for (Axiom axiom : task.axioms()) {
      List<Variable> parameters = axiom.parameters();
      String name = ":derived " + axiom.predicate();
      achievers.add(
          new Achiever(name, parameters, parameters, axiom.slots(), axiom.head(), axiom.body()));
    }
  }

  String explain() {
    need(task.goal(), Term.emptyBinding(task.goalSlots()), List.of(), "the goal");
    Need last = open.element();
    while (!open.isEmpty() && seen.size() < MAX_NEEDS) {
      last = open.remove();
      if (!(last.formula instanceof Literal literal && literal.positive())) {
        return words(last, "which never holds");
      }
      if (!expand(literal.atom(), last)) {
        return words(last, "which is false at the start, and no action achieves it");
      }
    }
    return words(last, "and no action that achieves it can ever apply");
  }

  /** Queues what the achievers of an atom lack, and returns whether it has any. */
  private boolean expand(Atom atom, Need need) {
    List<Achiever> fitting =
        achievers.stream().filter(achiever -> unify(achiever, atom, need).isPresent()).toList();
    // An achiever that fails a static condition is of interest only if all do.
    List<Achiever> plausible =
        fitting.stream()
            .filter(a -> isPossible(a, conjuncts(a, false), unify(a, atom, need).orElseThrow()))
            .toList();
    for (Achiever achiever : plausible.isEmpty() ? fitting : plausible) {
      follow(achiever, unify(achiever, atom, need).orElseThrow(), need);
    }
    return !fitting.isEmpty();
  }

  private void addAchievers(Schema schema) {
    for (Schema.Clause clause : schema.effects()) {
      List<Variable> all =
          Stream.concat(schema.parameters().stream(), clause.variables().stream()).toList();
      Formula both = Formula.and(List.of(schema.precondition(), clause.condition()));
      for (Literal effect : clause.literals()) {
        if (effect.positive()) {
          achievers.add(
              new Achiever(
                  schema.name(), schema.parameters(), all, schema.slots(), effect.atom(), both));
        }
      }
    }
  }

  /** Returns the binding under which an achiever makes an atom true, if there is one. */
  private static Optional<int[]> unify(Achiever achiever, Atom wanted, Need need) {
    if (achiever.head().signature() != wanted.signature()) {
      return Optional.empty();
    }
    int[] binding = Term.emptyBinding(achiever.slots());
    for (int i = 0; i < wanted.terms().size(); i++) {
      int object = wanted.terms().get(i).value(need.binding);
      Term term = achiever.head().terms().get(i);
      if (term instanceof Variable free
          && free.value(binding) == Term.UNBOUND
          && free.type().contains(object)) {
        binding[free.slot()] = object;
      } else if (term.value(binding) != object) {
        return Optional.empty();
      }
    }
    return Optional.of(binding);
  }

  /** Follows the bindings that meet the most conditions, being nearest to what the author meant. */
  private void follow(Achiever achiever, int[] binding, Need parent) {
    List<Formula> met = new ArrayList<>();
    for (boolean fluent : List.of(false, true)) {
      for (Formula conjunct : conjuncts(achiever, fluent)) {
        met.add(conjunct);
        if (!isPossible(achiever, met, binding)) {
          met.remove(met.size() - 1);
        }
      }
    }
    Formula rest = Formula.and(met);
    int[] tried = {0};
    reached
        .join(achiever.variables(), met)
        .anyMatch(
            binding,
            () -> {
              if (reached.isPossible(rest, binding)) {
                tried[0]++;
                need(achiever.condition(), binding.clone(), parent.chain, name(achiever, binding));
              }
              return tried[0] == MAX_BINDINGS;
            });
  }

  private List<Formula> conjuncts(Achiever achiever, boolean fluent) {
    return achiever.condition().conjuncts().stream()
        .filter(conjunct -> reached.canBecomePossible(conjunct) == fluent)
        .toList();
  }

  private boolean isPossible(Achiever achiever, List<Formula> conjuncts, int[] binding) {
    Formula all = Formula.and(conjuncts);
    return reached
        .join(achiever.variables(), conjuncts)
        .anyMatch(binding, () -> reached.isPossible(all, binding));
  }

  /** Queues the part of an impossible formula that makes it so. */
  private void need(Formula formula, int[] binding, List<String> chain, String user) {
    if (formula instanceof Formula.And) {
      formula.parts().stream()
          .filter(part -> !reached.isPossible(part, binding))
          .forEach(part -> need(part, binding, chain, user));
    } else if (formula instanceof Quantified all && all.universal()) {
      reached
          .cases(all)
          .anyMatch(
              binding,
              () -> {
                boolean fails = !reached.isPossible(all.body(), binding);
                if (fails) {
                  need(all.body(), binding.clone(), chain, user);
                }
                return fails;
              });
    } else {
      String text = new Printer(task, binding).show(formula);
      if (seen.add(text)) {
        open.add(new Need(formula, binding, extend(chain, user, text)));
      }
    }
  }

  private String name(Achiever achiever, int[] binding) {
    return new Printer(task, binding).show(achiever.name(), achiever.parameters());
  }

  private static List<String> extend(List<String> chain, String user, String needed) {
    String link = (chain.isEmpty() ? user : "for that, " + user) + " needs " + needed;
    return Stream.concat(chain.stream(), Stream.of(link)).toList();
  }

  private static String words(Need need, String ending) {
    List<String> links = new ArrayList<>(need.chain);
    if (links.size() > MAX_LINKS) {
      int hidden = links.size() - MAX_LINKS + 1;
      links.subList(MAX_LINKS / 2, MAX_LINKS / 2 + hidden).clear();
      links.add(MAX_LINKS / 2, "... " + hidden + " more steps ...");
    }
    return String.join(";\n  ", links) + ", " + ending;
  }
}
