package dev.replan.planning.internal.search;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.Rule;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.List;

/**
 * Computes derived facts in a packed state. Each rule runs once, and again only when a fact of its
 * own stratum that it reads has become true.
 */
final class Axioms {
  private final long[] derived;
  private final Guard[] bodies;
  private final int[] heads;
  private final int[] stratumEnds;
  private final Rows readers;
  private final MutableState view;
  private final BoolFact[] headFacts;
  private final IntList fresh = new IntList();

  Axioms(Task task, Flags flags) {
    List<Rule> rules = task.strata().stream().flatMap(List::stream).toList();
    derived = new long[flags.words];
    view = task.initial().mutableCopy();
    bodies = new Guard[rules.size()];
    heads = new int[rules.size()];
    headFacts = new BoolFact[rules.size()];
    List<int[]> reads = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      bodies[i] = new Guard(rules.get(i).body(), flags);
      headFacts[i] = rules.get(i).head();
      heads[i] = flags.bit(headFacts[i]);
      Bits.set(derived, heads[i]);
      reads.add(derivedFlagsIn(rules.get(i).body(), flags));
    }
    readers = Rows.of(reads).inverse(rules.isEmpty() ? 0 : flags.bits());
    stratumEnds = task.strata().stream().mapToInt(List::size).toArray();
    for (int i = 1; i < stratumEnds.length; i++) {
      stratumEnds[i] += stratumEnds[i - 1];
    }
  }

  private static int[] derivedFlagsIn(Condition body, Flags flags) {
    IntList bits = new IntList();
    body.forEachLeaf(
        leaf -> {
          if (leaf instanceof Comparison test
              && test.fact() instanceof BoolFact flag
              && flag.isDerived()) {
            bits.add(flags.bit(flag));
          }
        });
    return bits.toArray();
  }

  void derive(long[] state) {
    if (heads.length > 0) {
      deriveAll(state);
    }
  }

  private void deriveAll(long[] state) {
    for (int word = 0; word < derived.length; word++) {
      state[word] &= ~derived[word];
    }
    view.loadWords(state, 0);
    int rule = 0;
    for (int end : stratumEnds) {
      for (; rule < end; rule++) {
        fire(rule, state);
      }
      while (!fresh.isEmpty()) {
        int flag = fresh.removeLast();
        for (int i = readers.start[flag]; i < readers.start[flag + 1]; i++) {
          if (readers.items[i] < end) {
            fire(readers.items[i], state);
          }
        }
      }
    }
  }

  private void fire(int rule, long[] state) {
    if (!Bits.get(state, heads[rule]) && bodies[rule].holds(state, view)) {
      Bits.set(state, heads[rule]);
      view.set(headFacts[rule], true);
      fresh.add(heads[rule]);
    }
  }
}
