package dev.replan.planning.internal.search;

import dev.replan.planning.Answer.Limit;
import org.jspecify.annotations.Nullable;

/**
 * One run of weighted A*. A state that is reached again more cheaply is searched again, so with an
 * admissible heuristic a plan costs at most {@code weight} times the least.
 */
final class AStarSearch {
  private final Transitions transitions;
  private final LandmarkCut heuristic;
  private final double weight;
  private final Meter meter;
  private final SeenStates seen;
  private final NodeQueue open = new NodeQueue();
  private final IntList applicable = new IntList();

  AStarSearch(CompiledTask task, LandmarkCut heuristic, double weight, Meter meter) {
    this.transitions = task.transitions();
    this.heuristic = heuristic;
    this.weight = weight;
    this.meter = meter;
    seen = new SeenStates(task.dominance());
  }

  Outcome run(long[] start) {
    long[] state = start.clone();
    long[] successor = start.clone();
    open.add(seen.add(state, SeenStates.NONE, SeenStates.NONE, 0), 0, 0);
    while (!open.isEmpty()) {
      int node = open.remove();
      if (seen.isSuperseded(node)) {
        continue;
      }
      seen.load(node, state);
      if (transitions.isGoal(state)) {
        return new Outcome.Found(seen.pathTo(node));
      }
      Limit limit = node == 0 ? meter.startEvaluation(bytes()) : meter.check(bytes());
      if (limit == null && heuristic.evaluateParent(state) < Double.POSITIVE_INFINITY) {
        limit = expand(node, state, successor);
      }
      if (limit != null) {
        return new Outcome.Stopped(limit);
      }
    }
    return new Outcome.Exhausted();
  }

  private @Nullable Limit expand(int node, long[] state, long[] successor) {
    meter.countExpansion();
    transitions.listApplicable(state, applicable);
    for (int i = 0; i < applicable.size(); i++) {
      int action = applicable.get(i);
      double cost = seen.cost(node) + transitions.cost(action, state);
      transitions.apply(action, state, successor);
      int child = seen.add(successor, node, action, cost);
      if (child == SeenStates.NONE) {
        continue;
      }
      Limit limit = meter.startEvaluation(bytes());
      if (limit != null) {
        return limit;
      }
      double estimate = heuristic.evaluateChild(action, successor);
      if (estimate < Double.POSITIVE_INFINITY) {
        open.add(child, cost + weight * estimate, estimate);
      }
    }
    return null;
  }

  private long bytes() {
    return seen.bytes() + open.bytes();
  }
}
