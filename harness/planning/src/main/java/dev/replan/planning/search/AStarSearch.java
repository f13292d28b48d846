package dev.replan.planning.search;

import dev.replan.planning.Answer.Limit;
import org.jspecify.annotations.Nullable;

/**
 * One run of weighted A*, an expansion at a time. A state that is reached again more cheaply is
 * searched again, so a plan costs at most {@code weight} times the least.
 */
final class AStarSearch {
  private final Transitions transitions;
  private final @Nullable LandmarkCut heuristic;
  private final double weight;
  private final Meter meter;
  private final SeenStates seen;
  private final NodeQueue open = new NodeQueue();
  private final IntList applicable = new IntList();
  private final IntList children = new IntList();
  private final long[] state;
  private final long[] successor;
  private long generated;

  /** Without a heuristic this is uniform-cost search, which evaluates nothing. */
  AStarSearch(
      CompiledTask task,
      @Nullable LandmarkCut heuristic,
      double weight,
      long[] start,
      Meter meter) {
    this.transitions = task.transitions();
    this.heuristic = heuristic;
    this.weight = weight;
    this.meter = meter;
    seen = new SeenStates(task.dominance());
    state = start.clone();
    successor = start.clone();
    open.add(seen.add(start, SeenStates.NONE, SeenStates.NONE, 0), 0, 0);
  }

  /** Expands one node, and returns the outcome if that ends the search. */
  @Nullable Outcome step() {
    if (open.isEmpty()) {
      return new Outcome.Exhausted();
    }
    int node = open.remove();
    if (seen.isSuperseded(node)) {
      return null;
    }
    seen.load(node, state);
    if (transitions.isGoal(state)) {
      return new Outcome.Found(seen.pathTo(node));
    }
    generateChildren(node);
    if (heuristic != null) {
      Limit limit = evaluateChildren(heuristic);
      return limit == null ? null : new Outcome.Stopped(limit);
    }
    for (int i = 0; i < children.size(); i++) {
      open.add(children.get(i), seen.cost(children.get(i)), 0);
    }
    return null;
  }

  private void generateChildren(int node) {
    meter.countExpansion();
    transitions.listApplicable(state, applicable);
    generated += applicable.size();
    children.clear();
    for (int i = 0; i < applicable.size(); i++) {
      int action = applicable.get(i);
      double cost = seen.cost(node) + transitions.cost(action, state);
      transitions.apply(action, state, successor);
      int child = seen.add(successor, node, action, cost);
      if (child != SeenStates.NONE) {
        children.add(child);
      }
    }
  }

  private @Nullable Limit evaluateChildren(LandmarkCut cuts) {
    // Finding the parent's landmarks again pays only if several children inherit them.
    boolean inherit = children.size() > 1;
    if (inherit && cuts.evaluateParent(state) == Double.POSITIVE_INFINITY) {
      return null;
    }
    for (int i = 0; i < children.size(); i++) {
      Limit limit = meter.startEvaluation();
      if (limit != null) {
        return limit;
      }
      int child = children.get(i);
      seen.load(child, successor);
      double estimate =
          inherit
              ? cuts.evaluateChild(seen.action(child), successor)
              : cuts.evaluateParent(successor);
      if (estimate < Double.POSITIVE_INFINITY) {
        open.add(child, seen.cost(child) + weight * estimate, estimate);
      }
    }
    return null;
  }

  /** Returns how many successors it has made, useless ones included. */
  long generated() {
    return generated;
  }

  long bytes() {
    return seen.bytes() + open.bytes();
  }
}
