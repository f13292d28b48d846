package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;

/** Relaxed plans that learn to avoid actions. A penalty steers them, and is not in their weight. */
public final class Penalties {
  private static final int MAX_PENALTY = 1 << 14;

  private final int[] weights;
  private final Rows operatorsOf;
  private final Exploration exploration;
  private final RelaxedPlan plan;
  private final int[] penalties;
  private final IntList penalised = new IntList();

  public Penalties(Relaxation relaxation, int[] weights, Settling settling, Meter meter) {
    this.weights = weights;
    operatorsOf = relaxation.operatorsOf;
    int[] prices = relaxation.prices(action -> weights[action]);
    exploration = Exploration.of(relaxation, prices, settling);
    plan = new RelaxedPlan(exploration, weights, meter);
    penalties = new int[weights.length];
  }

  public RelaxedPlan plan() {
    return plan;
  }

  /** Makes an action count for so many more steps, and adds half of its penalty so far. */
  public void raise(int action, int steps) {
    if (penalties[action] == 0) {
      penalised.add(action);
    }
    set(action, Math.min(MAX_PENALTY, 3 * penalties[action] / 2 + steps * weights[action]));
  }

  public void clear() {
    while (!penalised.isEmpty()) {
      set(penalised.removeLast(), 0);
    }
  }

  private void set(int action, int penalty) {
    penalties[action] = penalty;
    for (int i = operatorsOf.start[action]; i < operatorsOf.start[action + 1]; i++) {
      exploration.setPrice(operatorsOf.items[i], weights[action] + penalty);
    }
  }
}
