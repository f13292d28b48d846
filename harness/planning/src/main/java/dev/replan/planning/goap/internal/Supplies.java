package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.StateView;
import java.util.Arrays;
import java.util.List;

/** Bounds how high counters can get when what they are made of runs out. */
final class Supplies {
  /** Each round follows recipes one step further, and the bounds hold after any number. */
  static final int ROUNDS = 6;

  private Supplies() {}

  /** Returns, by index, a value that these actions cannot take a fact above. */
  static int[] limits(List<Action> actions, List<Fact> facts, int size, StateView from) {
    // The start's stock above the minimum, with all that is ever added to it.
    double[] supply = new double[size];
    Arrays.fill(supply, Double.POSITIVE_INFINITY);
    for (int round = 0; round < ROUNDS; round++) {
      double[] tighter = new double[size];
      Arrays.fill(tighter, Double.POSITIVE_INFINITY);
      for (Fact fact : facts) {
        if (fact instanceof IntFact) {
          tighter[fact.index()] = (double) from.value(fact) - fact.min();
        }
      }
      for (Action action : actions) {
        add(action, mostUses(action, supply), tighter);
      }
      supply = tighter;
    }
    int[] limits = new int[size];
    Arrays.fill(limits, Integer.MAX_VALUE);
    for (Fact fact : facts) {
      limits[fact.index()] = (int) Math.min(fact.max(), fact.min() + supply[fact.index()]);
    }
    return limits;
  }

  private static void add(Action action, double uses, double[] supply) {
    for (Effect effect : action.effects()) {
      if (effect.kind() == Effect.Kind.SET) {
        supply[effect.fact().index()] = Double.POSITIVE_INFINITY;
      } else if (effect.value() > 0) {
        supply[effect.fact().index()] += uses * effect.value();
      }
    }
  }

  private static double mostUses(Action action, double[] supply) {
    double uses = Double.POSITIVE_INFINITY;
    for (Effect effect : action.effects()) {
      if (effect.kind() == Effect.Kind.ADD
          && effect.value() < 0
          && !effect.isConditional()
          && isOnlyChange(effect, action)) {
        uses = Math.min(uses, Math.floor(supply[effect.fact().index()] / -(double) effect.value()));
      }
    }
    return uses;
  }

  private static boolean isOnlyChange(Effect effect, Action action) {
    int changes = 0;
    for (Effect other : action.effects()) {
      changes += other.fact().equals(effect.fact()) ? 1 : 0;
    }
    return changes == 1;
  }
}
