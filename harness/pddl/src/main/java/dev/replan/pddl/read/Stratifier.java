package dev.replan.pddl.read;

import dev.replan.config.Names;
import dev.replan.pddl.lifted.Axiom;
import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula.Literal;
import dev.replan.pddl.lifted.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Orders axioms so that a derived predicate is complete before any axiom needs it to be false. */
final class Stratifier {
  private Stratifier() {}

  /** Returns the strata. {@code places} has the place of each axiom, for the error. */
  static List<List<Axiom>> strata(
      List<Axiom> axioms, List<? extends Node> places, Deadline deadline) {
    Map<Signature, Integer> levels = new HashMap<>();
    axioms.forEach(axiom -> levels.put(axiom.predicate(), 0));
    boolean raised = true;
    while (raised) {
      raised = false;
      for (int i = 0; i < axioms.size(); i++) {
        deadline.tick();
        Signature predicate = axioms.get(i).predicate();
        int needed =
            axioms.get(i).body().literals().mapToInt(used -> above(used, levels)).max().orElse(0);
        if (needed > levels.size()) {
          throw places
              .get(i)
              .error(
                  Names.quote(predicate.name())
                      + " rests on a derived predicate that depends on its own negation");
        }
        if (needed > levels.getOrDefault(predicate, 0)) {
          levels.put(predicate, needed);
          raised = true;
        }
      }
    }
    Map<Integer, List<Axiom>> strata = new TreeMap<>();
    for (Axiom axiom : axioms) {
      int level = levels.getOrDefault(axiom.predicate(), 0);
      strata.computeIfAbsent(level, key -> new ArrayList<>()).add(axiom);
    }
    return strata.values().stream().map(List::copyOf).toList();
  }

  private static int above(Literal used, Map<Signature, Integer> levels) {
    Integer level = levels.get(used.atom().signature());
    return level == null ? 0 : used.positive() ? level : level + 1;
  }
}
