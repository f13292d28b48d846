package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.Task;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.Masks;
import java.util.Arrays;
import java.util.List;

/** Where the boolean facts of a task lie in a packed state, and which of them actions use up. */
public final class Flags {
  private static final int MAX_RARITY = 3;

  public final int words;

  /** The bits that hold boolean facts. */
  public final long[] all;

  /** The flags that some action both needs and clears, such as a position. */
  public final long[] consumed;

  private final int[] bitOfFact;

  /** Where each flag and each enum fact begins. */
  private final int[] firstBit;

  private final long[] initial;

  public Flags(Task task) {
    words = task.initial().wordCount();
    all = new long[words];
    consumed = new long[words];
    initial = new long[words];
    task.initial().copyWords(initial, 0);
    bitOfFact = new int[task.facts().size()];
    firstBit = new int[bitOfFact.length];
    locate(task);
    task.actions().forEach(this::noteConsumed);
  }

  private void locate(Task task) {
    long[] probe = new long[words];
    int word = 0;
    for (Fact fact : task.facts()) {
      bitOfFact[fact.index()] = -1;
      if (!(fact instanceof IntFact) && fact.max() > 0) {
        fact.write(probe, 1);
        while (probe[word] == 0) {
          word++;
        }
        firstBit[fact.index()] = word * Long.SIZE + Long.numberOfTrailingZeros(probe[word]);
        if (fact instanceof BoolFact) {
          bitOfFact[fact.index()] = firstBit[fact.index()];
          all[word] |= probe[word];
        }
        probe[word] = 0;
      }
    }
  }

  private void noteConsumed(Action action) {
    for (Effect effect : action.effects()) {
      if (effect.fact() instanceof BoolFact flag
          && effect.value() == 0
          && !Bits.get(consumed, bit(flag))
          && action.precondition().conjuncts().contains(flag.isTrue())) {
        Bits.set(consumed, bit(flag));
      }
    }
  }

  public boolean isConsumed(int atom) {
    return atom < bits() && Bits.get(consumed, atom);
  }

  public int bits() {
    return words * Long.SIZE;
  }

  /** Returns the bit of a boolean fact, and -1 for any other. */
  public int bit(Fact fact) {
    return bitOfFact[fact.index()];
  }

  /** Adds the bits that hold one value of an enum fact. */
  void pin(EnumFact<?> fact, int value, Masks.Builder masks) {
    int first = firstBit[fact.index()];
    for (int digit = 0; fact.max() >> digit > 0; digit++) {
      masks.add(first + digit, (value >> digit & 1) == 1);
    }
  }

  /** Returns the bit if the condition says that a flag is true, and otherwise -1. */
  public int requiredBit(Condition condition) {
    return condition instanceof Comparison test && test.value() == 1 ? bit(test.fact()) : -1;
  }

  /** Returns the flags that a condition needs to be true, the rarest first. */
  int[] neededBy(Condition condition) {
    List<Condition> parts = condition.conjuncts();
    int[] needs = new int[parts.size()];
    int count = 0;
    for (int rarity = MAX_RARITY; rarity >= 0; rarity--) {
      for (int i = 0; i < needs.length; i++) {
        int bit = requiredBit(parts.get(i));
        if (bit >= 0 && rarity(bit) == rarity) {
          needs[count++] = bit;
        }
      }
    }
    return count == needs.length ? needs : Arrays.copyOf(needs, count);
  }

  /**
   * Guesses how seldom a flag is true, from 0 to 3. Indexes file an action under its rarest
   * condition, so a wrong guess costs time and nothing else.
   */
  public int rarity(int bit) {
    return (Bits.get(consumed, bit) ? 2 : 0) + (Bits.get(initial, bit) ? 0 : 1);
  }
}
