package dev.replan.planning.search.engine;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Weighted A*. A node that is reached again more cheaply is searched again, so with an admissible
 * heuristic a path costs at most {@code weight} times the least. Of equally good nodes the one
 * furthest from the root goes first.
 */
public final class AStar implements Algorithm {
  private static final int NONE = StateRegistry.NONE;
  private static final int NODES_BEFORE_DOUBT = 256;
  private static final int WORK_TO_QUEUE = 70;

  private final Space space;
  private final @Nullable Heuristic heuristic;
  private final double weight;
  private final long maxNodes;
  private final Meter meter;
  private final Workspace workspace;
  private final StateRegistry nodes;
  private final HeapList open;
  private final IntList operators;
  private final long[] current;
  private final long[] next;

  /** The nodes from this one on have yet to be estimated and queued. */
  private int unqueued;

  private boolean doubted;
  private double bound;

  /**
   * Begins a search from a state.
   *
   * @param heuristic null for uniform-cost search, which evaluates nothing
   * @param maxNodes how many nodes it may keep before it gives up
   */
  public AStar(
      Space space,
      @Nullable Heuristic heuristic,
      double weight,
      long maxNodes,
      Meter meter,
      long[] state) {
    this.space = space;
    this.heuristic = heuristic;
    this.weight = weight;
    this.maxNodes = maxNodes;
    this.meter = meter;
    workspace = meter.borrow();
    nodes = workspace.registry().open(space.dominance());
    open = workspace.newHeap();
    operators = workspace.newList();
    current = new long[space.words()];
    next = new long[current.length];
    for (int root = 0; root < space.roots(); root++) {
      if (space.root(root, state, next)) {
        nodes.add(next, NONE, NONE, 0);
      }
    }
    if (heuristic != null) {
      heuristic.start(state);
    }
  }

  @Override
  public @Nullable SearchEnd step() {
    Limit limit = queueNewNodes();
    if (limit != null) {
      return new SearchEnd.Stopped(limit);
    }
    if (open.isEmpty() || isHopeless()) {
      return SearchEnd.EXHAUSTED;
    }
    int node = open.first();
    bound = Math.max(bound, open.firstKey());
    open.removeFirst();
    if (nodes.isSuperseded(node)) {
      return null;
    }
    nodes.load(node, current);
    if (space.isGoal(current)) {
      return space.isExact()
          ? new SearchEnd.Found(nodes.pathTo(node))
          : new SearchEnd.Stopped(Limit.INCOMPLETE);
    }
    if (nodes.size() > maxNodes) {
      return new SearchEnd.Stopped(Limit.MEMORY);
    }
    expand(node);
    return null;
  }

  /** Returns how many nodes it keeps. */
  public int size() {
    return nodes.size();
  }

  /** Returns the highest key of a node that it has expanded. With weight 1, no path is cheaper. */
  public double bound() {
    return bound;
  }

  private void expand(int node) {
    meter.countExpansion();
    space.listOperators(current, operators);
    for (int i = 0; i < operators.size(); i++) {
      double cost = space.follow(operators.get(i), current, next);
      if (cost < Double.POSITIVE_INFINITY && !Bits.equal(current, next)) {
        nodes.add(next, node, operators.get(i), nodes.cost(node) + cost);
        meter.charge(nodes.lastWork());
      }
    }
    if (heuristic != null) {
      heuristic.expect(current, nodes.size() - unqueued);
    }
  }

  private @Nullable Limit queueNewNodes() {
    while (unqueued < nodes.size()) {
      double estimate = 0;
      if (heuristic != null) {
        Limit limit = meter.startEvaluation();
        if (limit != null) {
          return limit;
        }
        if (heuristic.isPreparing()) {
          heuristic.prepare();
          continue;
        }
        nodes.load(unqueued, next);
        estimate = heuristic.estimate(next, unqueued, nodes);
      }
      if (estimate < Heuristic.DEAD_END) {
        double cost = nodes.cost(unqueued);
        open.add(unqueued, cost + weight * estimate, -cost);
        meter.charge(WORK_TO_QUEUE);
      }
      unqueued++;
    }
    return null;
  }

  private boolean isHopeless() {
    if (doubted || nodes.size() <= Math.min(NODES_BEFORE_DOUBT, maxNodes)) {
      return false;
    }
    doubted = true;
    return heuristic != null && heuristic.isHopeless();
  }

  @Override
  public long bytes() {
    return workspace.bytes() + (heuristic == null ? 0 : heuristic.bytes());
  }

  @Override
  public void release() {
    workspace.release();
  }
}
