package dev.replan.planning.search;

/** FF's heuristic (Hoffmann and Nebel 2001): the length of a plan that ignores deletes. */
final class RelaxedPlan {
  static final int DEAD_END = -1;
  private static final int MAX_VALUE = 1 << 20;

  private final Relaxation relaxation;
  private final int[] weights;
  private final Exploration exploration;
  private final boolean[] wanted;
  private final boolean[] inPlan;
  private final IntList atoms = new IntList();
  private final IntList actions = new IntList();

  /** Takes what each action counts for. */
  RelaxedPlan(Relaxation relaxation, int[] weights, Exploration.Order order) {
    this.relaxation = relaxation;
    this.weights = weights;
    exploration = new Exploration(relaxation, relaxation.prices(action -> weights[action]), order);
    wanted = new boolean[relaxation.atoms];
    inPlan = new boolean[weights.length];
  }

  /** Returns the estimate, or {@link #DEAD_END} if not even the relaxation has a plan. */
  int evaluate(long[] state) {
    clear();
    if (!exploration.reachesGoal(state)) {
      return DEAD_END;
    }
    long value = 0;
    wanted[relaxation.goal] = true;
    atoms.add(relaxation.goal);
    Rows needs = relaxation.needs;
    for (int next = 0; next < atoms.size(); next++) {
      int atom = atoms.get(next);
      int operator = exploration.supporter(atom);
      int action = relaxation.actionOf[operator];
      if (action != Relaxation.NO_ACTION) {
        long runs = relaxation.repetitions(operator, atom, state) - (inPlan[action] ? 1 : 0);
        value += runs * weights[action];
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
    return (int) Math.min(MAX_VALUE, value);
  }

  /** Returns whether the last relaxed plan uses an action. */
  boolean uses(int action) {
    return inPlan[action];
  }

  /** Returns whether an action adds some atom that the last relaxed plan adds. */
  boolean isHelpedBy(int action) {
    Rows operatorsOf = relaxation.operatorsOf;
    Rows adds = relaxation.adds;
    for (int i = operatorsOf.start[action]; i < operatorsOf.start[action + 1]; i++) {
      int operator = operatorsOf.items[i];
      for (int j = adds.start[operator]; j < adds.start[operator + 1]; j++) {
        if (wanted[adds.items[j]]) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the atoms that the last relaxed plan adds, each before those that it rests on. */
  IntList atomsLatestFirst() {
    atoms.clear();
    for (int i = exploration.settledCount() - 1; i >= 0; i--) {
      if (wanted[exploration.settled(i)]) {
        atoms.add(exploration.settled(i));
      }
    }
    return atoms;
  }

  /** Returns the operator that adds an atom in the last relaxed plan. */
  int supporter(int atom) {
    return exploration.supporter(atom);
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
