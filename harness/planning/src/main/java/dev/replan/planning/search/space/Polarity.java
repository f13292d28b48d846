package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import dev.replan.planning.search.engine.Dominance;
import dev.replan.planning.search.ints.Bits;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Works out from a task's conditions which states dominate which.
 *
 * <p>A flag that conditions only ever need to be true can do no harm, so having it is at least as
 * good as lacking it. A flag that nothing reads does not matter. All other facts must be equal.
 */
public final class Polarity {
  private final Flags flags;
  private final long[] helpful;
  private final long[] exact;
  private boolean procedural;
  private boolean fixedCosts = true;

  public Polarity(Task task, Flags flags) {
    this.flags = flags;
    helpful = new long[flags.words];
    exact = new long[flags.words];
    Arrays.setAll(exact, word -> ~flags.all[word]);
    Consumer<Condition> needed = leaf -> read(leaf, true);
    Consumer<Condition> tested = leaf -> read(leaf, false);
    task.goal().forEachLeaf(needed);
    task.strata().forEach(rules -> rules.forEach(rule -> rule.body().forEachLeaf(tested)));
    for (Action action : task.actions()) {
      action.precondition().forEachLeaf(needed);
      for (Effect effect : action.effects()) {
        effect.condition().forEachLeaf(tested);
      }
      for (Update update : action.updates()) {
        update.condition().forEachLeaf(tested);
      }
      fixedCosts &= action.hasFixedCost();
    }
  }

  private void read(Condition leaf, boolean trueIsBetter) {
    if (leaf instanceof Comparison test) {
      mark(test.fact(), trueIsBetter && test.value() == 1 ? helpful : exact);
    } else if (leaf instanceof Condition.Procedural code) {
      procedural = true;
      code.reads().forEach(fact -> mark(fact, exact));
      if (code.reads().isEmpty()) {
        Arrays.fill(exact, -1L);
      }
    }
  }

  private void mark(Fact fact, long[] set) {
    if (flags.bit(fact) >= 0) {
      Bits.set(set, flags.bit(fact));
    }
  }

  /** Returns whether conditions run code, whose answers may change from one call to the next. */
  public boolean isProcedural() {
    return procedural;
  }

  /**
   * Returns when every plan from one state is a plan from another. A flag that actions use up is
   * nearly always traded for another, so states that differ in one are not compared.
   */
  public Dominance dominance() {
    return new Dominance(exact, helpful, flags.consumed);
  }

  /** Returns when those plans also cost the same from both states. */
  public Dominance dominanceAtSameCost() {
    return fixedCosts ? dominance() : Dominance.none(flags.words);
  }
}
