package dev.replan.planning.internal.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;

/**
 * Lazy greedy best-first search with a second queue for helpful actions (Richter and Helmert 2009).
 * A successor waits under its parent's estimate, and is made and evaluated only when its turn
 * comes.
 */
final class GreedySearch {
  /** The turns that the helpful queue gains when the estimate falls. */
  private static final int BOOST = 1000;

  private final Transitions transitions;
  private final RelaxedPlan heuristic;
  private final SeenStates seen;
  private final BucketQueue all = new BucketQueue();
  private final BucketQueue helpful = new BucketQueue();
  private final IntList edgeParents = new IntList();
  private final IntList edgeActions = new IntList();
  private final IntList applicable = new IntList();
  private final long[] parentState;
  private final long[] state;
  private int best;
  private long helpfulTurns;

  GreedySearch(Transitions transitions, RelaxedPlan heuristic, Dominance dominance, int words) {
    this.transitions = transitions;
    this.heuristic = heuristic;
    seen = new SeenStates(dominance);
    parentState = new long[words];
    state = new long[words];
  }

  Answer run(long[] start, Meter meter) {
    clear();
    System.arraycopy(start, 0, state, 0, state.length);
    int node = seen.add(state, SeenStates.NONE, SeenStates.NONE, 0);
    for (; node != SeenStates.NONE; node = nextNode()) {
      if (transitions.isGoal(state)) {
        return new Answer.Solved(transitions.toPlan(seen.pathTo(node)), meter.effort());
      }
      Limit limit = meter.startEvaluation(bytes());
      if (limit != null) {
        return meter.gaveUp(limit);
      }
      int estimate = heuristic.evaluate(state);
      if (estimate != RelaxedPlan.DEAD_END) {
        meter.countExpansion();
        expand(node, estimate);
      }
    }
    return meter.unsolvable();
  }

  private void expand(int node, int estimate) {
    if (estimate < best) {
      best = estimate;
      helpfulTurns += BOOST;
    }
    transitions.listApplicable(state, applicable);
    for (int i = 0; i < applicable.size(); i++) {
      int edge = edgeParents.size();
      edgeParents.add(node);
      edgeActions.add(applicable.get(i));
      all.add(estimate, edge);
      if (heuristic.uses(applicable.get(i))) {
        helpful.add(estimate, edge);
      }
    }
  }

  /** Makes successors until one is new, and leaves it in {@link #state}. */
  private int nextNode() {
    while (!all.isEmpty()) {
      boolean helpfulTurn = helpfulTurns >= 0 && !helpful.isEmpty();
      helpfulTurns += helpfulTurn ? -1 : 1;
      int edge = (helpfulTurn ? helpful : all).remove();
      if (seen.isSuperseded(edgeParents.get(edge))) {
        continue;
      }
      seen.load(edgeParents.get(edge), parentState);
      transitions.apply(edgeActions.get(edge), parentState, state);
      int node = seen.add(state, edgeParents.get(edge), edgeActions.get(edge), 0);
      if (node != SeenStates.NONE) {
        return node;
      }
    }
    return SeenStates.NONE;
  }

  private void clear() {
    seen.clear();
    all.clear();
    helpful.clear();
    edgeParents.clear();
    edgeActions.clear();
    best = Integer.MAX_VALUE;
    helpfulTurns = 0;
  }

  private long bytes() {
    return seen.bytes() + all.bytes() + helpful.bytes() + 2 * edgeParents.bytes();
  }
}
