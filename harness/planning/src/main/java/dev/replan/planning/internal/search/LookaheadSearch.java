package dev.replan.planning.internal.search;

import dev.replan.planning.Answer.Limit;
import java.util.Arrays;

/**
 * The quick stage of {@code goap}: lazy greedy search with FF's heuristic and a second queue for
 * helpful actions. From each state that looks as good as any so far it follows the relaxed plan
 * without evaluating the states on the way. It reuses its memory from call to call.
 */
final class LookaheadSearch {
  private final Transitions transitions;
  private final int[] weights;
  private final RelaxedPlan heuristic;
  private final Lookahead lookahead;
  private final SeenStates seen;
  private final Frontier frontier;
  private final IntList applicable = new IntList();
  private final int[] keys = new int[2];
  private final long[] state;
  private int bestEvaluated;
  private int bestQueued;

  LookaheadSearch(CompiledTask task, int[] weights) {
    this.weights = weights;
    transitions = task.transitions();
    boolean weighted = Arrays.stream(weights).anyMatch(weight -> weight != 1);
    heuristic = new RelaxedPlan(task.relaxation(), weights, weighted);
    lookahead = new Lookahead(task, heuristic);
    seen = new SeenStates(task.dominance());
    frontier = new Frontier(task, seen, 1, 1);
    state = new long[task.words()];
  }

  Outcome run(long[] start, Meter meter, int maxEvaluations) {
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
      Limit limit =
          meter.evaluations() == maxEvaluations
              ? Limit.EVALUATIONS
              : meter.startEvaluation(seen.bytes() + frontier.bytes());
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
    // Looking ahead from worse states too saves evaluations, but wanders into much longer plans.
    if (estimate > bestEvaluated) {
      return SeenStates.NONE;
    }
    bestEvaluated = estimate;
    return followRelaxedPlan(node, estimate, meter);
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
      if (action == Lookahead.END || meter.check(seen.bytes() + frontier.bytes()) != null) {
        return node;
      }
      expand(node, left, meter);
    }
    return SeenStates.NONE;
  }

  private void expand(int node, int estimate, Meter meter) {
    meter.countExpansion();
    if (estimate < bestQueued) {
      bestQueued = estimate;
      frontier.boostHelpful();
    }
    Arrays.fill(keys, estimate);
    for (int i = 0; i < applicable.size(); i++) {
      frontier.add(node, applicable.get(i), heuristic.uses(applicable.get(i)), keys);
    }
  }
}
