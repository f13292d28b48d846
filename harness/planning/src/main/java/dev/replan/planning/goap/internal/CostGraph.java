package dev.replan.planning.goap.internal;

import java.util.Arrays;
import java.util.BitSet;

/** A graph whose edges carry action numbers, kept as a linked list of edges into each state. */
final class CostGraph {
  private static final int END = -1;

  private final int[] firstInto;
  private int[] next = new int[64];
  private int[] sources = new int[64];
  private int[] actions = new int[64];
  private int edges;

  CostGraph(int states) {
    this.firstInto = new int[states];
    Arrays.fill(firstInto, END);
  }

  void add(int source, int target, int action) {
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
  double[] distancesTo(BitSet goals, double[] costs) {
    double[] distances = new double[firstInto.length];
    Arrays.setAll(distances, state -> goals.get(state) ? 0 : Double.POSITIVE_INFINITY);
    Frontier frontier = new Frontier();
    goals.stream().forEach(state -> frontier.add(state, 0, 0));
    while (!frontier.isEmpty()) {
      double distance = frontier.firstCost();
      int state = frontier.remove();
      if (distance > distances[state]) {
        continue;
      }
      for (int edge = firstInto[state]; edge != END; edge = next[edge]) {
        double through = distance + costs[actions[edge]];
        if (through < distances[sources[edge]]) {
          distances[sources[edge]] = through;
          frontier.add(sources[edge], through, through);
        }
      }
    }
    return distances;
  }

  /** Takes from each action's cost the least that keeps these distances true. */
  void subtractNeeded(double[] distances, double[] costs) {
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
