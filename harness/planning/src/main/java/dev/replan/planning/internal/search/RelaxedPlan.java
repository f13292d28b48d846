package dev.replan.planning.internal.search;

import java.util.Arrays;

/** FF's heuristic (Hoffmann and Nebel 2001): the length of a plan that ignores deletes. */
final class RelaxedPlan {
  static final int DEAD_END = -1;
  private static final int MAX_VALUE = 1 << 20;

  private final Relaxation relaxation;
  private final Exploration exploration;
  private final boolean[] wanted;
  private final boolean[] inPlan;
  private final IntList atoms = new IntList();
  private final IntList actions = new IntList();

  RelaxedPlan(Relaxation relaxation, int actionCount) {
    this.relaxation = relaxation;
    int[] weights = new int[relaxation.operators()];
    Arrays.setAll(weights, op -> relaxation.actionOf[op] == Relaxation.NO_ACTION ? 0 : 1);
    exploration = new Exploration(relaxation, weights);
    wanted = new boolean[relaxation.atoms];
    inPlan = new boolean[actionCount];
  }

  /** Returns the estimate, or {@link #DEAD_END} if not even the relaxation has a plan. */
  int evaluate(long[] state) {
    clear();
    if (!exploration.reachesGoal(state)) {
      return DEAD_END;
    }
    long value = 0;
    atoms.add(relaxation.goal);
    Rows needs = relaxation.needs;
    for (int next = 0; next < atoms.size(); next++) {
      int atom = atoms.get(next);
      int operator = exploration.supporter(atom);
      int action = relaxation.actionOf[operator];
      if (action != Relaxation.NO_ACTION) {
        value += relaxation.repetitions(operator, atom, state) - 1;
        if (!inPlan[action]) {
          inPlan[action] = true;
          actions.add(action);
        }
      }
      for (int i = needs.start[operator]; i < needs.start[operator + 1]; i++) {
        int need = needs.items[i];
        if (!wanted[need] && exploration.supporter(need) != Exploration.NONE) {
          wanted[need] = true;
          atoms.add(need);
        }
      }
    }
    return (int) Math.min(MAX_VALUE, value + actions.size());
  }

  /** Returns whether the last relaxed plan uses an action. */
  boolean uses(int action) {
    return inPlan[action];
  }

  private void clear() {
    while (!atoms.isEmpty()) {
      wanted[atoms.removeLast()] = false;
    }
    while (!actions.isEmpty()) {
      inPlan[actions.removeLast()] = false;
    }
  }
}
