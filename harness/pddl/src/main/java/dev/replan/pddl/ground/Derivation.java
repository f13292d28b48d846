package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Deadline;
import dev.replan.pddl.lifted.Formula;
import dev.replan.pddl.lifted.Formula.Quantified;
import dev.replan.pddl.lifted.Term;
import dev.replan.pddl.lifted.Term.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A Datalog rule: wherever a condition is possible, something follows. It is evaluated
 * semi-naively, so that each binding is found once, in the first run after its last atom was
 * reached.
 */
final class Derivation {
  private final Reached reached;
  private final Deadline deadline;
  private final Consumer<int[]> consequence;
  private final int[] binding;
  private final List<Pattern> patterns;
  private final Join join;

  /** The part of the condition that the join cannot settle: disjunctions and universals. */
  private final Formula remainder;

  private final boolean remainderCanChange;

  /** The bindings that the join has found but whose remainder is not possible yet. */
  private final List<int[]> waiting = new ArrayList<>();

  /** How many rows of each pattern earlier runs have seen. */
  private final int[] seen;

  private boolean started;

  /**
   * What a derivation asks: that the condition is possible and the {@code extra} patterns match.
   */
  record Body(List<Variable> variables, int slots, Formula condition, List<Pattern> extra) {}

  Derivation(Reached reached, Deadline deadline, Body body, Consumer<int[]> consequence) {
    this.reached = reached;
    this.deadline = deadline;
    this.consequence = consequence;
    this.binding = Term.emptyBinding(body.slots());
    List<Variable> variables = new ArrayList<>(body.variables());
    List<Formula> conjuncts = new ArrayList<>();
    flatten(body.condition(), variables, conjuncts);
    patterns = new ArrayList<>(body.extra());
    patterns.addAll(reached.patterns(conjuncts));
    join = reached.join(variables, conjuncts, patterns);
    remainder = Formula.and(conjuncts.stream().filter(part -> !reached.joinSettles(part)).toList());
    remainderCanChange = reached.canBecomePossible(remainder);
    seen = new int[patterns.size()];
  }

  /** Moves existential variables up into the join, where their atoms can bind the others. */
  private static void flatten(Formula formula, List<Variable> variables, List<Formula> conjuncts) {
    for (Formula conjunct : formula.conjuncts()) {
      if (conjunct instanceof Quantified quantified && !quantified.universal()) {
        variables.addAll(quantified.variables());
        flatten(quantified.body(), variables, conjuncts);
      } else {
        conjuncts.add(conjunct);
      }
    }
  }

  /** Draws the consequences of the atoms that are new since the last run. */
  void run() {
    deadline.tick();
    int[] now = new int[seen.length];
    for (int i = 0; i < now.length; i++) {
      now[i] = patterns.get(i).relation.size();
      if (now[i] == 0) {
        return;
      }
      patterns.get(i).restrict(0, now[i]);
    }
    if (!started) {
      join.forEach(binding, this::found);
    }
    for (int i = 0; i < now.length; i++) {
      if (started && now[i] > seen[i]) {
        patterns.get(i).restrict(seen[i], now[i]);
        join.forEach(binding, this::found);
        patterns.get(i).restrict(0, seen[i]);
      }
      seen[i] = now[i];
    }
    started = true;
  }

  /** Draws the consequences of the waiting bindings whose remainder has become possible. */
  void retry() {
    waiting.removeIf(this::follows);
  }

  private void found() {
    if (!follows(binding) && remainderCanChange) {
      waiting.add(binding.clone());
      Limits.checkWaiting(waiting.size());
    }
  }

  private boolean follows(int[] candidate) {
    deadline.tick();
    boolean possible = reached.isPossible(remainder, candidate);
    if (possible) {
      consequence.accept(candidate);
    }
    return possible;
  }
}
