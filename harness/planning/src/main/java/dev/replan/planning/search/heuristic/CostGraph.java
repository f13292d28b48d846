package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.engine.HeapList;
import dev.replan.planning.search.engine.OpenList;
import java.util.Arrays;
import java.util.BitSet;

/** A graph whose edges carry action numbers, kept as a linked list of edges into each state. */
public final class CostGraph {
  private static final int END = -1;

  private final int[] firstInto;
  private int[] next = new int[64];
  private int[] sources = new int[64];
  private int[] actions = new int[64];
  private int edges;

  public CostGraph(int states) {
    this.firstInto = new int[states];
    Arrays.fill(firstInto, END);
  }

  public void add(int source, int target, int action) {
    if (source == target) {
      return;
    }
    if (edges == next.length) {
      next = Arrays.copyOf(next, 2 * edges);
      sources = Arrays.copyOf(sources, 2 * edges);
      actions = Arrays.copyOf(actions, 2 * edges);
    }
    sources[edges] = source;
    actions[edges] = action;
    next[edges] = firstInto[target];
    firstInto[target] = edges++;
  }

  /** Runs Dijkstra's algorithm backwards from the goal states. */
  public double[] distancesTo(BitSet goals, double[] costs) {
    double[] distances = new double[firstInto.length];
    Arrays.setAll(distances, state -> goals.get(state) ? 0 : Double.POSITIVE_INFINITY);
    OpenList open = new HeapList();
    BitSet settled = new BitSet(distances.length);
    goals.stream().forEach(state -> open.add(state, 0, 0));
    while (!open.isEmpty()) {
      int state = open.first();
      open.removeFirst();
      if (settled.get(state)) {
        continue;
      }
      settled.set(state);
      double distance = distances[state];
      for (int edge = firstInto[state]; edge != END; edge = next[edge]) {
        double through = distance + costs[actions[edge]];
        if (through < distances[sources[edge]]) {
          distances[sources[edge]] = through;
          open.add(sources[edge], through, 0);
        }
      }
    }
    return distances;
  }

  /** Takes from each action's cost the least that keeps these distances true. */
  public void subtractNeeded(double[] distances, double[] costs) {
    double[] needed = new double[costs.length];
    for (int target = 0; target < distances.length; target++) {
      for (int edge = firstInto[target]; edge != END; edge = next[edge]) {
        // Between two dead ends the gain is not a number, which this test ignores.
        double gain = distances[sources[edge]] - distances[target];
        if (gain > needed[actions[edge]]) {
          needed[actions[edge]] = gain;
        }
      }
    }
    Arrays.setAll(costs, action -> Math.max(0, costs[action] - needed[action]));
  }
}
