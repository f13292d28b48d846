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
  private final IntList rest = new IntList();

  /** The state before the step that is next to be left out. */
  private final long[] prefix;

  private long[] state;
  private long[] successor;
  private int position;
  private boolean shortened;
  private long tried;

  /** Takes a plan that it may change. */
  Shortener(ForwardSpace space, long[] start, IntList plan) {
    this.space = space;
    this.start = start;
    this.plan = plan;
    prefix = start.clone();
    state = start.clone();
    successor = start.clone();
  }

  @Override
  public @Nullable SearchEnd step() {
    if (position == plan.size() && shortened) {
      position = 0;
      shortened = false;
      System.arraycopy(start, 0, prefix, 0, prefix.length);
    }
    if (position == plan.size() || tried >= MAX_TRIED) {
      return new SearchEnd.Found(plan);
    }
    double cost = run(position + 1, kept);
    if (cost < Double.POSITIVE_INFINITY && cost <= run(position, rest)) {
      plan.truncate(position);
      for (int i = 0; i < kept.size(); i++) {
        plan.add(kept.get(i));
      }
      shortened = true;
    } else {
      space.apply(plan.get(position++), prefix, successor);
      System.arraycopy(successor, 0, prefix, 0, prefix.length);
    }
    return null;
  }

  /** Runs from the prefix those steps that apply, and returns their cost if the goal then holds. */
  private double run(int from, IntList applied) {
    applied.clear();
    System.arraycopy(prefix, 0, state, 0, state.length);
    double cost = 0;
    for (int step = from; step < plan.size(); step++) {
      int action = plan.get(step);
      if (space.isApplicable(action, state)) {
        cost += space.follow(action, state, successor);
        long[] previous = state;
        state = successor;
        successor = previous;
        applied.add(action);
      }
    }
    tried += plan.size() - from;
    return space.isGoal(state) ? cost : Double.POSITIVE_INFINITY;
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
