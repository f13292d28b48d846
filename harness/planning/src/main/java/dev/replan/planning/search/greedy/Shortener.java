package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import org.jspecify.annotations.Nullable;

/**
 * Removes useless steps from a plan (action elimination; Nakhost and Müller 2010). It leaves out a
 * step, and every later one that then fails, and keeps what is left if that still reaches the goal
 * at no higher cost.
 */
final class Shortener implements Algorithm {
  /** Bounds the steps tried for one plan, as their number grows with the square of its length. */
  private static final long MAX_TRIED = 5_000_000;

  private final ForwardSpace space;
  private final long[] start;
  private final IntList plan;
  private final IntList kept = new IntList();

  /** The state before the step that is next to be left out. */
  private final long[] prefix;

  private final long[] state;
  private int position;

  /** The steps from here on have been tried since the plan last changed. */
  private int passEnd = Integer.MAX_VALUE;

  /** Where this pass last changed the plan, or 0. */
  private int lastChange;

  private long tried;

  /** Takes a plan that it may change. */
  Shortener(ForwardSpace space, long[] start, IntList plan) {
    this.space = space;
    this.start = start;
    this.plan = plan;
    prefix = start.clone();
    state = start.clone();
  }

  @Override
  public @Nullable SearchEnd step() {
    if (position >= Math.min(passEnd, plan.size())) {
      if (lastChange == 0) {
        return new SearchEnd.Found(plan);
      }
      passEnd = lastChange;
      lastChange = 0;
      position = 0;
      System.arraycopy(start, 0, prefix, 0, prefix.length);
    }
    if (tried >= MAX_TRIED) {
      return new SearchEnd.Found(plan);
    }
    if (reachesGoalWithoutStep() && cost(kept, 0) <= cost(plan, position)) {
      plan.truncate(position);
      for (int i = 0; i < kept.size(); i++) {
        plan.add(kept.get(i));
      }
      lastChange = position;
      passEnd = Integer.MAX_VALUE;
    } else {
      space.advance(plan.get(position++), prefix);
    }
    return null;
  }

  /** Runs from the prefix those of the later steps that apply, and lists them. */
  private boolean reachesGoalWithoutStep() {
    kept.clear();
    System.arraycopy(prefix, 0, state, 0, state.length);
    int step = space.firstApplicable(plan, position + 1, state);
    while (step < plan.size()) {
      space.advance(plan.get(step), state);
      kept.add(plan.get(step));
      step = space.firstApplicable(plan, step + 1, state);
    }
    tried += plan.size() - position;
    return space.isGoal(state);
  }

  /** Returns what the end of a list of steps costs after the prefix. */
  private double cost(IntList steps, int from) {
    System.arraycopy(prefix, 0, state, 0, state.length);
    double cost = 0;
    for (int step = from; step < steps.size(); step++) {
      cost += space.cost(steps.get(step), state);
      space.advance(steps.get(step), state);
    }
    return cost;
  }

  @Override
  public IntList best() {
    return plan;
  }

  @Override
  public long bytes() {
    return 0;
  }

  @Override
  public void release() {}
}
