package dev.replan.planning.search.space;

import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.Rule;
import dev.replan.planning.Task;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Masks;
import dev.replan.planning.search.ints.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Computes derived facts in a packed state. Rules become conjunctions, with a spare bit for each
 * inner disjunction, and a conjunction is tested only when a flag that it needs turns up.
 */
public final class Axioms {
  private static final int NO_FLAG = -1;

  private final Flags flags;
  private final long[] derived;
  private final List<Implication> clauses = new ArrayList<>();
  private final Seed[][] strata;

  /** For each bit, the clauses of its own stratum that need it. */
  private final Rows readers;

  private int bitCount;

  @SuppressWarnings("ArrayRecordComponent") // Never compared, and not changed once made.
  private record Implication(int head, Masks literals, Condition[] others, int[] recursiveNeeds) {}

  /** Clauses that need nothing from their own stratum, under the rarest flag that they need. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and not changed once made.
  private record Seed(int flag, int[] clauses) {}

  public Axioms(Task task, Flags flags) {
    this.flags = flags;
    derived = new long[flags.words];
    bitCount = flags.bits();
    strata =
        task.strata().stream().map(rules -> new Compiler(rules).seeds()).toArray(Seed[][]::new);
    readers = Rows.of(clauses.stream().map(Implication::recursiveNeeds).toList()).inverse(bitCount);
  }

  /** Returns the means for one search to derive facts, or null if the task has no rules. */
  @Nullable Deriver newDeriver() {
    return strata.length == 0 ? null : new Deriver();
  }

  /** The part that belongs to one thread. */
  final class Deriver {
    /** The state, and after it the spare bits. */
    private final long[] bits = new long[Bits.wordsFor(bitCount)];

    private final IntList fresh = new IntList();
    private int looks;

    /** Computes the derived facts of a state in place, and returns how many tests that took. */
    int derive(long[] state) {
      looks = 0;
      for (int word = 0; word < state.length; word++) {
        bits[word] = state[word] & ~derived[word];
      }
      Arrays.fill(bits, state.length, bits.length, 0);
      for (Seed[] stratum : strata) {
        looks += stratum.length / 4;
        for (Seed seed : stratum) {
          if (seed.flag() == NO_FLAG || Bits.get(bits, seed.flag())) {
            for (int clause : seed.clauses()) {
              fire(clauses.get(clause));
            }
          }
        }
        while (!fresh.isEmpty()) {
          int bit = fresh.removeLast();
          for (int i = readers.start[bit]; i < readers.start[bit + 1]; i++) {
            fire(clauses.get(readers.items[i]));
          }
        }
      }
      System.arraycopy(bits, 0, state, 0, state.length);
      return looks;
    }

    private void fire(Implication clause) {
      looks++;
      if (Bits.get(bits, clause.head()) || !clause.literals().match(bits)) {
        return;
      }
      for (Condition other : clause.others()) {
        if (!(other instanceof Comparison test
            ? test.accepts(test.fact().read(bits))
            : ((NumericCondition) other).holds(bits))) {
          return;
        }
      }
      Bits.set(bits, clause.head());
      fresh.add(clause.head());
    }
  }

  /** Turns the rules of one stratum into clauses. */
  private final class Compiler {
    private final BitSet heads = new BitSet();
    private final Map<Condition, Integer> spareBits = new HashMap<>();
    private final Map<Integer, IntList> byFlag = new TreeMap<>();

    Compiler(List<Rule> rules) {
      for (Rule rule : rules) {
        heads.set(flags.bit(rule.head()));
        Bits.set(derived, flags.bit(rule.head()));
      }
      rules.forEach(rule -> addClauses(flags.bit(rule.head()), rule.body()));
    }

    Seed[] seeds() {
      return byFlag.entrySet().stream()
          .map(entry -> new Seed(entry.getKey(), entry.getValue().toArray()))
          .toArray(Seed[]::new);
    }

    private void addClauses(int head, Condition body) {
      if (body instanceof Condition.Any any) {
        any.parts().forEach(part -> addClauses(head, part));
        return;
      }
      Masks.Builder literals = new Masks.Builder();
      List<Condition> others = new ArrayList<>();
      IntList recursive = new IntList();
      for (Condition part : body.conjuncts()) {
        if (part instanceof NumericCondition) {
          others.add(part);
        } else if (!(part instanceof Comparison test)) {
          int spare = spareBit(part);
          literals.add(spare, true);
          recursive.add(spare);
        } else if (flags.bit(test.fact()) < 0) {
          others.add(test);
        } else {
          literals.add(flags.bit(test.fact()), test.value() == 1);
          if (heads.get(flags.bit(test.fact()))) {
            recursive.add(flags.bit(test.fact()));
          }
        }
      }
      if (recursive.isEmpty()) {
        int[] needs = flags.neededBy(body);
        byFlag
            .computeIfAbsent(needs.length == 0 ? NO_FLAG : needs[0], f -> new IntList())
            .add(clauses.size());
      }
      clauses.add(
          new Implication(
              head, literals.build(), others.toArray(Condition[]::new), recursive.toArray()));
    }

    private int spareBit(Condition part) {
      Integer bit = spareBits.get(part);
      if (bit == null) {
        bit = bitCount++;
        spareBits.put(part, bit);
        addClauses(bit, part);
      }
      return bit;
    }
  }
}
