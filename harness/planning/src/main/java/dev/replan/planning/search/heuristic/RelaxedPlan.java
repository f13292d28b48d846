package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;

/** FF's heuristic (Hoffmann and Nebel 2001): the length of a plan that ignores deletes. */
public final class RelaxedPlan implements Heuristic {

  private final Relaxation relaxation;
  private final int[] weights;
  private final Exploration exploration;
  private final Meter meter;
  private final boolean[] wanted;
  private final boolean[] inPlan;
  private final IntList atoms = new IntList();
  private final IntList actions = new IntList();

  /** Takes what each action counts for. */
  public RelaxedPlan(Relaxation relaxation, int[] weights, Settling settling, Meter meter) {
    this(
        Exploration.of(relaxation, relaxation.prices(action -> weights[action]), settling),
        weights,
        meter);
  }

  RelaxedPlan(Exploration exploration, int[] weights, Meter meter) {
    this.exploration = exploration;
    this.weights = weights;
    this.meter = meter;
    relaxation = exploration.relaxation;
    wanted = new boolean[relaxation.atoms];
    inPlan = new boolean[weights.length];
  }

  @Override
  public double estimate(long[] state, int node, StateRegistry nodes) {
    return estimate(state);
  }

  /** Finds a relaxed plan, and returns its weight or {@link #DEAD_END}. */
  public double estimate(long[] state) {
    clear();
    boolean reached = exploration.reachesGoal(state);
    meter.charge(exploration.work);
    if (!reached) {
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
    meter.charge(30L * atoms.size());
    return (double) value;
  }

  @Override
  public Advice advise(int action) {
    return inPlan[action] ? Advice.PLANNED : isHelpedBy(action) ? Advice.HELPFUL : Advice.NONE;
  }

  /** Returns whether the last relaxed plan uses an action. */
  public boolean uses(int action) {
    return inPlan[action];
  }

  /** Returns the actions of the last relaxed plan. */
  public IntList actions() {
    return actions;
  }

  /** Returns what an action counts for. */
  public int weight(int action) {
    return weights[action];
  }

  /** Returns whether an action adds some atom that the last relaxed plan adds. */
  private boolean isHelpedBy(int action) {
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
  public IntList atomsLatestFirst() {
    atoms.clear();
    meter.charge(2L * exploration.reached);
    for (int i = exploration.reached - 1; i >= 0; i--) {
      if (wanted[exploration.order[i]]) {
        atoms.add(exploration.order[i]);
      }
    }
    return atoms;
  }

  /** Returns the operator that adds an atom in the last relaxed plan. */
  public int supporter(int atom) {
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
