package dev.replan.planning.search;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.Exploration.Order;
import java.util.Arrays;

/**
 * Lazy greedy search with FF's heuristic and a second queue for helpful actions (Richter and
 * Helmert 2009). It follows relaxed plans without evaluating the states on the way, and reuses its
 * memory from call to call.
 */
final class LookaheadSearch {
  private static final long MAX_KEPT_BYTES = 1 << 20;

  private final CompiledTask task;
  private final Transitions transitions;
  private final int[] weights;
  private final boolean bold;
  private final RelaxedPlan heuristic;
  private final Lookahead lookahead;
  private final IntList applicable = new IntList();
  private final int[] keys = new int[2];
  private final long[] state;
  private SeenStates seen;
  private Frontier frontier;
  private int bestEvaluated;
  private int bestQueued;
  private long lastProgress;

  /** Returns a search that looks ahead only from states as good as any so far, for short plans. */
  static LookaheadSearch careful(CompiledTask task, int[] weights) {
    return new LookaheadSearch(task, weights, false);
  }

  /** Returns one that ignores costs and always looks ahead. It crosses plateaus, by long plans. */
  static LookaheadSearch bold(CompiledTask task) {
    return new LookaheadSearch(task, Weights.uniform(task.transitions().actionCount()), true);
  }

  private LookaheadSearch(CompiledTask task, int[] weights, boolean bold) {
    this.task = task;
    this.weights = weights;
    this.bold = bold;
    transitions = task.transitions();
    boolean weighted = Arrays.stream(weights).anyMatch(weight -> weight != 1);
    Order order = weighted || bold ? Order.CHEAPEST_EARLY : Order.BREADTH_FIRST;
    heuristic = new RelaxedPlan(task.relaxation(), weights, order);
    lookahead = new Lookahead(task, heuristic);
    seen = new SeenStates(task.dominance());
    frontier = new Frontier(task, seen, 1, 1);
    state = new long[task.words()];
  }

  /** Stops as {@link Limit#INCOMPLETE} after {@code patience} evaluations without progress. */
  Outcome run(long[] start, Meter meter, int patience) {
    Outcome outcome = search(start, meter, patience);
    if (bytes() > MAX_KEPT_BYTES) {
      seen = new SeenStates(task.dominance());
      frontier = new Frontier(task, seen, 1, 1);
    }
    return outcome;
  }

  private Outcome search(long[] start, Meter meter, int patience) {
    lastProgress = meter.evaluations();
    seen.clear();
    frontier.clear();
    bestEvaluated = Integer.MAX_VALUE;
    bestQueued = Integer.MAX_VALUE;
    System.arraycopy(start, 0, state, 0, state.length);
    int node = seen.add(state, SeenStates.NONE, SeenStates.NONE, 0);
    while (node != SeenStates.NONE || !frontier.isEmpty()) {
      if (node == SeenStates.NONE) {
        node = frontier.advance(state);
        continue;
      }
      if (transitions.isGoal(state)) {
        return new Outcome.Found(seen.pathTo(node));
      }
      boolean stalled =
          meter.evaluations() - lastProgress >= patience && meter.evaluationsLeft() > 0;
      Limit limit = stalled ? Limit.INCOMPLETE : meter.startEvaluation(bytes());
      if (limit != null) {
        return new Outcome.Stopped(limit);
      }
      node = visit(node, meter);
    }
    return new Outcome.Exhausted();
  }

  /** Evaluates and expands a node. Returns the node to visit next, if the lookahead found one. */
  private int visit(int node, Meter meter) {
    int estimate = heuristic.evaluate(state);
    if (estimate == RelaxedPlan.DEAD_END) {
      return SeenStates.NONE;
    }
    transitions.listApplicable(state, applicable);
    expand(node, estimate, meter);
    if (estimate < bestEvaluated) {
      bestEvaluated = estimate;
      lastProgress = meter.evaluations();
    }
    return bold || estimate == bestEvaluated
        ? followRelaxedPlan(node, estimate, meter)
        : SeenStates.NONE;
  }

  /** Expands the states along the way, and returns the last one, which is still to be visited. */
  private int followRelaxedPlan(int from, int estimate, Meter meter) {
    lookahead.begin();
    int action = lookahead.choose(state, applicable);
    int node = from;
    int left = estimate;
    while (action != Lookahead.END) {
      Lookahead.Harm harm = lookahead.take(action, state);
      node = seen.add(state, node, action, 0);
      if (node == SeenStates.NONE || harm == Lookahead.Harm.CONFLICT || transitions.isGoal(state)) {
        return node;
      }
      // A detour has to be walked back, so it brings the goal no nearer.
      left = harm == Lookahead.Harm.DETOUR ? left : Math.max(0, left - weights[action]);
      transitions.listApplicable(state, applicable);
      action = lookahead.choose(state, applicable);
      if (action == Lookahead.END || meter.check(bytes()) != null) {
        return node;
      }
      expand(node, left, meter);
    }
    return SeenStates.NONE;
  }

  private long bytes() {
    return seen.bytes() + frontier.bytes();
  }

  private void expand(int node, int estimate, Meter meter) {
    meter.countExpansion();
    if (estimate < bestQueued) {
      bestQueued = estimate;
      frontier.boostHelpful();
    }
    Arrays.fill(keys, estimate);
    for (int i = 0; i < applicable.size(); i++) {
      frontier.add(node, applicable.get(i), heuristic.uses(applicable.get(i)) ? 0 : 1, keys);
    }
  }
}
