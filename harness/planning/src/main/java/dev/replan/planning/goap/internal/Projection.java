package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A pattern database: the cost to the goal from every state of a task that has only some of its
 * facts. A condition on any other fact, and any procedural one, may come out either way.
 */
final class Projection {
  private record Edge(int source, int action) {}

  private final Fact[] facts;
  private final int[] strides;
  private final double[] distances;

  /**
   * Builds the table, and takes from {@code costs} only what its distances need. Tables built from
   * the rest can be added to it: saturated cost partitioning (Seipp, Keller and Helmert, 2020).
   */
  Projection(List<Fact> pattern, Condition goal, List<Action> actions, double[] costs) {
    this.facts = pattern.toArray(Fact[]::new);
    this.strides = new int[facts.length];
    int size = 1;
    for (int i = 0; i < facts.length; i++) {
      strides[i] = size;
      size *= (int) Patterns.values(facts[i]);
    }
    this.distances = new double[size];
    List<List<Edge>> incoming = incomingEdges(actions);
    measure(goal, incoming, costs);
    consume(incoming, costs);
  }

  double distance(long[] state) {
    int index = 0;
    for (int i = 0; i < facts.length; i++) {
      index += (facts[i].read(state) - facts[i].min()) * strides[i];
    }
    return distances[index];
  }

  private List<List<Edge>> incomingEdges(List<Action> actions) {
    List<List<Edge>> incoming = new ArrayList<>();
    IntStream.range(0, distances.length).forEach(state -> incoming.add(new ArrayList<>()));
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      List<Effect> effects = action.effects().stream().filter(e -> place(e.fact()) >= 0).toList();
      List<Condition> skips = effects.stream().map(e -> e.condition().negate()).toList();
      for (int source = 0; source < distances.length && !effects.isEmpty(); source++) {
        if (mayHold(action.precondition(), source)) {
          for (int target : outcomes(source, effects, skips)) {
            incoming.get(target).add(new Edge(source, i));
          }
        }
      }
    }
    return incoming;
  }

  private int[] outcomes(int source, List<Effect> effects, List<Condition> skips) {
    int[] states = {source};
    for (int i = 0; i < effects.size(); i++) {
      Effect effect = effects.get(i);
      if (mayHold(effect.condition(), source)) {
        int[] changed = new int[states.length];
        for (int j = 0; j < states.length; j++) {
          changed[j] = apply(effect, states[j]);
        }
        states =
            mayHold(skips.get(i), source)
                ? IntStream.concat(IntStream.of(states), IntStream.of(changed)).distinct().toArray()
                : changed;
      }
    }
    return states;
  }

  /** Runs Dijkstra's algorithm backwards from the goal states. */
  private void measure(Condition goal, List<List<Edge>> incoming, double[] costs) {
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    Frontier frontier = new Frontier();
    for (int state = 0; state < distances.length; state++) {
      if (mayHold(goal, state)) {
        distances[state] = 0;
        frontier.add(state, 0, 0);
      }
    }
    while (!frontier.isEmpty()) {
      double distance = frontier.firstCost();
      int state = frontier.remove();
      for (Edge edge : distance == distances[state] ? incoming.get(state) : List.<Edge>of()) {
        double through = distance + costs[edge.action()];
        if (through < distances[edge.source()]) {
          distances[edge.source()] = through;
          frontier.add(edge.source(), through, through);
        }
      }
    }
  }

  private void consume(List<List<Edge>> incoming, double[] costs) {
    double[] needed = new double[costs.length];
    for (int target = 0; target < distances.length; target++) {
      for (Edge edge : incoming.get(target)) {
        double gain = distances[edge.source()] - distances[target];
        if (gain > needed[edge.action()]) {
          needed[edge.action()] = gain;
        }
      }
    }
    Arrays.setAll(costs, action -> Math.max(0, costs[action] - needed[action]));
  }

  private boolean mayHold(Condition condition, int state) {
    return Conditions.evaluate(
        condition,
        leaf ->
            !(leaf instanceof Comparison test)
                || place(test.fact()) < 0
                || test.accepts(value(place(test.fact()), state)));
  }

  private int apply(Effect effect, int state) {
    int place = place(effect.fact());
    int before = value(place, state);
    return state + (effect.result(before) - before) * strides[place];
  }

  private int value(int place, int state) {
    return state / strides[place] % (int) Patterns.values(facts[place]) + facts[place].min();
  }

  private int place(Fact fact) {
    int place = facts.length - 1;
    while (place >= 0 && facts[place] != fact) {
      place--;
    }
    return place;
  }
}
