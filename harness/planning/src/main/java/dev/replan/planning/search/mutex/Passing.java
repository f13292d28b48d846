package dev.replan.planning.search.mutex;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import java.util.BitSet;

/**
 * What is known of the states on either side of an action, as literals of {@link Pairs}. Only flags
 * that no rule derives are followed, so any other fact keeps both of its literals.
 *
 * @param written both literals of each flag that it may change
 */
record Passing(Action action, BitSet before, BitSet after, BitSet written) {
  static Passing of(Action action, int facts) {
    BitSet before = allowedBy(action.precondition(), facts);
    BitSet after = (BitSet) before.clone();
    BitSet written = new BitSet();
    BitSet given = new BitSet();
    for (Effect effect : action.effects()) {
      if (isFollowed(effect.fact())) {
        int literal = 2 * effect.fact().index() + effect.value();
        written.set(literal);
        written.set(literal ^ 1);
        given.set(literal);
        after.set(literal ^ 1, effect.isConditional() && after.get(literal ^ 1));
      }
    }
    after.or(given);
    return new Passing(action, before, after, written);
  }

  static boolean isFollowed(Fact fact) {
    return fact instanceof BoolFact flag && !flag.isDerived();
  }

  /** Returns the literals that no part of a condition rules out by itself. */
  static BitSet allowedBy(Condition condition, int facts) {
    BitSet allowed = new BitSet();
    allowed.set(0, 2 * facts);
    for (Condition part : condition.conjuncts()) {
      if (part instanceof Comparison test && isFollowed(test.fact())) {
        for (int value = 0; value < 2; value++) {
          if (!test.accepts(value)) {
            allowed.clear(2 * test.fact().index() + value);
          }
        }
      }
    }
    return allowed;
  }

  /** Takes it forward or backward from the pairs reached, and says whether that adds any. */
  boolean extend(Pairs reached, boolean forward) {
    BitSet state = (BitSet) (forward ? before : after).clone();
    if (!reached.narrow(state)) {
      return false;
    }
    BitSet changed = (BitSet) (forward ? after : before).clone();
    changed.and(written);
    state.andNot(written);
    state.or(changed);
    return reached.add(changed, state);
  }

  /** Narrows both sides, and returns false if either has no state. */
  boolean narrow(Pairs possible) {
    return narrow(possible, before, after) && narrow(possible, after, before);
  }

  private boolean narrow(Pairs possible, BitSet side, BitSet otherSide) {
    boolean hasState = possible.narrow(side);
    BitSet kept = (BitSet) side.clone();
    kept.or(written);
    otherSide.and(kept);
    return hasState;
  }
}
