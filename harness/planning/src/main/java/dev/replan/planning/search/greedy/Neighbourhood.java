package dev.replan.planning.search.greedy;

import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Dominance;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.OpenList;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.engine.StateRegistry;
import dev.replan.planning.search.engine.Workspace;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.space.ForwardSpace;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest path among the states that lie near a plan (Nakhost and Müller 2010). It
 * collects them breadth first from all of the plan's states at once, and then runs Dijkstra's
 * algorithm on the edges between them.
 */
final class Neighbourhood implements Algorithm {
  private static final int NONE = StateRegistry.NONE;

  private final ForwardSpace space;
  private final Meter meter;
  private final long workLimit;
  private final Workspace workspace;
  private final StateRegistry near;
  private final IntList applicable;
  private final long[] state;
  private final long[] next;

  /** For each expanded node its first edge; for each edge its operator and its target. */
  private final IntList firstEdge;

  private final IntList operators;
  private final IntList targets;
  private final int planStates;
  private final OpenList open;

  /** Dijkstra's tables, which are empty while states are collected. */
  private double[] costs = {};

  private int[] parents = {};
  private int[] arrivals = {};
  private final BitSet settled = new BitSet();
  private long work;

  /** Takes the work to spend on collecting states. Finding the path takes less. */
  Neighbourhood(ForwardSpace space, Meter meter, long[] start, IntList plan, long workLimit) {
    this.space = space;
    this.meter = meter;
    this.workLimit = workLimit;
    workspace = meter.borrow();
    near = workspace.registry().open(Dominance.none(space.words()));
    applicable = workspace.newList();
    firstEdge = workspace.newList();
    operators = workspace.newList();
    targets = workspace.newList();
    open = workspace.newHeap();
    state = start.clone();
    next = start.clone();
    collect(state);
    for (int i = 0; i < plan.size(); i++) {
      space.apply(plan.get(i), state, next);
      collect(next);
      System.arraycopy(next, 0, state, 0, state.length);
    }
    planStates = near.size();
  }

  @Override
  public @Nullable SearchEnd step() {
    if (costs.length > 0) {
      return settleCheapest();
    }
    int node = firstEdge.size();
    firstEdge.add(targets.size());
    if (node < planStates || (node < near.size() && work < workLimit)) {
      expand(node);
    } else {
      costs = new double[near.size()];
      Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
      parents = new int[costs.length];
      arrivals = new int[costs.length];
      open.add(0, 0, 0);
    }
    return null;
  }

  private void expand(int node) {
    long before = meter.work();
    meter.countExpansion();
    near.load(node, state);
    space.listOperators(state, applicable);
    for (int i = 0; i < applicable.size(); i++) {
      space.apply(applicable.get(i), state, next);
      operators.add(applicable.get(i));
      targets.add(collect(next));
    }
    work += meter.work() - before;
  }

  private int collect(long[] reached) {
    int node = near.add(reached, NONE, NONE, 0);
    meter.charge(near.lastWork());
    return node == NONE ? near.lastCover() : node;
  }

  /** The plan's own edges are all there, so a goal is reached before the open list runs out. */
  private @Nullable SearchEnd settleCheapest() {
    int node = open.first();
    open.removeFirst();
    meter.charge(100);
    if (settled.get(node)) {
      return null;
    }
    settled.set(node);
    near.load(node, state);
    if (space.isGoal(state)) {
      return new SearchEnd.Found(pathTo(node));
    }
    int end = node + 1 < firstEdge.size() ? firstEdge.get(node + 1) : 0;
    for (int edge = end == 0 ? 0 : firstEdge.get(node); edge < end; edge++) {
      int target = targets.get(edge);
      double cost = costs[node] + space.cost(operators.get(edge), state);
      meter.charge(20);
      if (cost < costs[target]) {
        costs[target] = cost;
        parents[target] = node;
        arrivals[target] = operators.get(edge);
        open.add(target, cost, 0);
      }
    }
    return null;
  }

  private IntList pathTo(int last) {
    IntList path = new IntList();
    for (int node = last; node != 0; node = parents[node]) {
      path.add(arrivals[node]);
    }
    path.reverse();
    return path;
  }

  @Override
  public long bytes() {
    return workspace.bytes() + (long) near.size() * (Double.BYTES + 2 * Integer.BYTES);
  }

  @Override
  public void release() {
    workspace.release();
  }
}
