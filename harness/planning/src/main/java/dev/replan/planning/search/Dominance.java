package dev.replan.planning.search;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import java.util.Arrays;
import java.util.List;

/**
 * Tells when every plan from one state is also a plan from another.
 *
 * <p>A flag that conditions only ever need to be true can do no harm, so having it is at least as
 * good as lacking it. A flag that nothing reads does not matter. All other facts must be equal.
 */
final class Dominance {
  private final Flags flags;

  /** The flags that are at least as good true as false. */
  private final long[] helpful;

  private final long[] exact;
  private boolean procedural;

  /** With {@code atSameCost}, the plans must also cost the same from both states. */
  Dominance(Task task, Flags flags, boolean atSameCost) {
    this.flags = flags;
    helpful = new long[flags.words];
    exact = new long[flags.words];
    Arrays.setAll(exact, word -> ~flags.all[word]);
    read(task.goal(), true);
    task.strata().stream().flatMap(List::stream).forEach(rule -> read(rule.body(), false));
    for (Action action : task.actions()) {
      read(action.precondition(), true);
      action.effects().forEach(effect -> read(effect.condition(), false));
      if (atSameCost && !action.hasFixedCost()) {
        Arrays.fill(exact, -1L);
      }
    }
  }

  private void read(Condition condition, boolean trueIsBetter) {
    condition.forEachLeaf(
        leaf -> {
          if (leaf instanceof Comparison test) {
            mark(test.fact(), trueIsBetter && test.value() == 1 ? helpful : exact);
          } else if (leaf instanceof Condition.Procedural code) {
            procedural = true;
            code.reads().forEach(fact -> mark(fact, exact));
            if (code.reads().isEmpty()) {
              Arrays.fill(exact, -1L);
            }
          }
        });
  }

  private void mark(Fact fact, long[] set) {
    if (flags.bit(fact) >= 0) {
      Bits.set(set, flags.bit(fact));
    }
  }

  /** Returns whether conditions run code, whose answers may change from one call to the next. */
  boolean isProcedural() {
    return procedural;
  }

  /** Returns whether one state is at least as good as another. Each starts at an offset. */
  boolean covers(long[] better, int betterAt, long[] worse, int worseAt) {
    for (int word = 0; word < exact.length; word++) {
      long bits = worse[worseAt + word];
      if (((better[betterAt + word] ^ bits) & (exact[word] | (helpful[word] & bits))) != 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the bits by which to group states that are worth comparing. A flag that actions use up
   * is nearly always traded for another, so states that differ in one seldom cover each other.
   */
  long[] groupMask() {
    long[] mask = new long[flags.words];
    Arrays.setAll(mask, word -> exact[word] | (helpful[word] & flags.consumed[word]));
    return mask;
  }
}
