package dev.replan.planning.search.greedy;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.Frontier;
import dev.replan.planning.search.engine.Heuristic;
import dev.replan.planning.search.engine.Heuristic.Advice;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.engine.Workspace;
import dev.replan.planning.search.heuristic.RelaxedPlan;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lazy greedy search with FF's heuristic and a second list for the relaxed plan's actions. It
 * follows relaxed plans without evaluating the states on the way.
 */
final class LookaheadSearch implements Climber {
  private static final int NONE = StateRegistry.NONE;

  private final ForwardSpace space;
  private final Lookahead lookahead;
  private final RelaxedPlan heuristic;
  private final IntFunction<Advice> adviser;
  private final boolean bold;
  private final Meter meter;
  private final Workspace workspace;
  private final StateRegistry nodes;
  private final Frontier frontier;
  private final IntList applicable;
  private final double[] keys = new double[2];
  private final long[] state;
  private double bestEvaluated = Heuristic.DEAD_END;
  private double bestQueued = Heuristic.DEAD_END;
  private int fruitless;

  /** The node to visit next, whose state is in {@link #state}. */
  private int node;

  /**
   * Begins a search from a state.
   *
   * @param bold whether to look ahead from every state, which crosses plateaus by long plans, and
   *     not only from those as good as any so far
   */
  LookaheadSearch(
      ForwardSpace space, Lookahead lookahead, boolean bold, Meter meter, long[] start) {
    this.space = space;
    this.lookahead = lookahead;
    this.bold = bold;
    this.meter = meter;
    heuristic = lookahead.plan();
    adviser = action -> heuristic.uses(action) ? Advice.PLANNED : Advice.NONE;
    workspace = meter.borrow();
    nodes = workspace.registry().open(space.dominance());
    frontier =
        new Frontier(space, meter, workspace)
            .with(workspace.newHeap(), Advice.PLANNED)
            .with(workspace.newHeap(), Advice.NONE);
    applicable = workspace.newList();
    state = start.clone();
    node = nodes.add(state, NONE, NONE, 0);
  }

  @Override
  public int fruitless() {
    return fruitless;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (node == NONE) {
      if (frontier.isEmpty()) {
        return SearchEnd.EXHAUSTED;
      }
      node = frontier.advance(state, Double.POSITIVE_INFINITY);
      return null;
    }
    if (space.isGoal(state)) {
      return new SearchEnd.Found(nodes.pathTo(node));
    }
    Limit limit = meter.startEvaluation();
    if (limit != null) {
      return new SearchEnd.Stopped(limit);
    }
    node = visit();
    return null;
  }

  /** Evaluates and expands the node. Returns the one to visit next, if the lookahead found one. */
  private int visit() {
    fruitless++;
    double estimate = heuristic.estimate(state);
    if (estimate == Heuristic.DEAD_END) {
      return NONE;
    }
    space.listOperators(state, applicable);
    expand(node, estimate);
    if (estimate < bestEvaluated) {
      bestEvaluated = estimate;
      fruitless = 0;
    }
    return bold || estimate == bestEvaluated ? followRelaxedPlan(estimate) : NONE;
  }

  /** Expands the states along the way, and returns the last one, which is still to be visited. */
  private int followRelaxedPlan(double estimate) {
    meter.charge(lookahead.begin());
    int action = lookahead.choose(state, applicable);
    int last = node;
    double left = estimate;
    while (action != Lookahead.END) {
      Lookahead.Harm harm = lookahead.take(action, state);
      last = nodes.add(state, last, action, 0);
      meter.charge(nodes.lastWork());
      if (last == NONE || harm == Lookahead.Harm.CONFLICT || space.isGoal(state)) {
        return last;
      }
      // A detour has to be walked back, so it brings the goal no nearer.
      left = harm == Lookahead.Harm.DETOUR ? left : Math.max(0, left - heuristic.weight(action));
      space.listOperators(state, applicable);
      action = lookahead.choose(state, applicable);
      if (action == Lookahead.END) {
        return last;
      }
      expand(last, left);
    }
    return NONE;
  }

  private void expand(int parent, double estimate) {
    meter.countExpansion();
    if (estimate < bestQueued) {
      bestQueued = estimate;
      frontier.boost();
    }
    Arrays.fill(keys, estimate);
    frontier.add(parent, applicable, adviser, keys, keys);
  }

  @Override
  public long bytes() {
    return workspace.bytes();
  }

  @Override
  public void release() {
    workspace.release();
  }
}
