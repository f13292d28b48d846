package dev.replan.planning.search.heuristic;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern database: the cost to the goal from every state of a task that has only some of its
 * facts. A condition on any other fact, and any procedural one, may come out either way.
 */
public final class Projection {
  /** An effect on the fact at {@code place}, and where it may happen and may fail to. */
  private record Change(Effect effect, int place, Condition mayHappen, Condition mayNotHappen) {}

  private record Shadow(int action, Condition precondition, List<Change> changes) {}

  private final Fact[] facts;
  private final int[] sizes;
  private final int[] strides;

  /** By the window's number if there is one, and otherwise by the index of the state. */
  private final double[] distances;

  private final @Nullable Window window;

  /** The index of the state in which every fact is 0, whether or not it can be. */
  private final int origin;

  /**
   * Builds the table, and takes from {@code costs} only what its distances need. Tables built from
   * the rest can be added to it: saturated cost partitioning (Seipp, Keller and Helmert, 2020).
   */
  public Projection(Task task, List<Fact> pattern, List<Action> actions, double[] costs) {
    this.facts = pattern.toArray(Fact[]::new);
    this.sizes = pattern.stream().mapToInt(fact -> (int) Patterns.values(fact)).toArray();
    this.strides = new int[facts.length];
    int states = 1;
    for (int place = 0; place < facts.length; place++) {
      strides[place] = states;
      states *= sizes[place];
    }
    origin = -IntStream.range(0, facts.length).map(at -> facts[at].min() * strides[at]).sum();
    List<Shadow> shadows = shadows(actions, pattern);
    Condition goal = restrict(task.goal(), pattern);
    CostGraph graph = new CostGraph(states);
    BitSet goals = new BitSet(states);
    MutableState state = task.initial().mutableCopy();
    for (int source = 0; source < states; source++) {
      for (int place = 0; place < facts.length; place++) {
        state.setValue(facts[place], value(place, source));
      }
      goals.set(source, goal.holds(state));
      addEdges(source, state, shadows, graph);
    }
    double[] byIndex = graph.distancesTo(goals, costs);
    graph.subtractNeeded(byIndex, costs);
    window = Window.on(pattern, state.wordCount());
    distances = window == null ? byIndex : reorder(byIndex, window, state.wordCount());
  }

  private double[] reorder(double[] byIndex, Window order, int words) {
    double[] reordered = new double[order.mask() + 1];
    long[] state = new long[words];
    for (int index = 0; index < byIndex.length; index++) {
      for (int place = 0; place < facts.length; place++) {
        facts[place].write(state, value(place, index));
      }
      reordered[order.read(state)] = byIndex[index];
    }
    return reordered;
  }

  public double distance(long[] state) {
    return distances[window == null ? index(state) : window.read(state)];
  }

  private int index(long[] state) {
    int index = origin;
    for (int place = 0; place < facts.length; place++) {
      index += facts[place].read(state) * strides[place];
    }
    return index;
  }

  /** Returns the work of one look-up, for {@link Meter#charge}. */
  public int work() {
    return 4 + 2 * facts.length;
  }

  private static List<Shadow> shadows(List<Action> actions, List<Fact> pattern) {
    List<Shadow> shadows = new ArrayList<>();
    for (int i = 0; i < actions.size(); i++) {
      List<Change> changes = new ArrayList<>();
      for (Effect effect : actions.get(i).effects()) {
        int place = pattern.indexOf(effect.fact());
        if (place >= 0) {
          Condition trigger = effect.condition();
          changes.add(
              new Change(
                  effect, place, restrict(trigger, pattern), restrict(trigger.negate(), pattern)));
        }
      }
      if (!changes.isEmpty()) {
        shadows.add(new Shadow(i, restrict(actions.get(i).precondition(), pattern), changes));
      }
    }
    return shadows;
  }

  /** Returns a condition with every test that the pattern cannot decide taken as passed. */
  private static Condition restrict(Condition condition, List<Fact> pattern) {
    if (condition instanceof Condition.All all) {
      return Condition.all(all.parts().stream().map(part -> restrict(part, pattern)).toList());
    }
    if (condition instanceof Condition.Any any) {
      return Condition.any(any.parts().stream().map(part -> restrict(part, pattern)).toList());
    }
    return condition instanceof Comparison test && pattern.contains(test.fact())
        ? condition
        : Condition.always();
  }

  private void addEdges(int source, StateView state, List<Shadow> shadows, CostGraph graph) {
    for (Shadow shadow : shadows) {
      if (shadow.precondition().holds(state)) {
        for (int target : outcomes(source, state, shadow.changes())) {
          graph.add(source, target, shadow.action());
        }
      }
    }
  }

  private int[] outcomes(int source, StateView state, List<Change> changes) {
    int[] outcomes = {source};
    for (Change change : changes) {
      if (change.mayHappen().holds(state)) {
        int[] unchanged = change.mayNotHappen().holds(state) ? outcomes.clone() : null;
        for (int i = 0; i < outcomes.length; i++) {
          int before = value(change.place(), outcomes[i]);
          outcomes[i] += (change.effect().result(before) - before) * strides[change.place()];
        }
        if (unchanged != null) {
          outcomes =
              IntStream.concat(Arrays.stream(unchanged), Arrays.stream(outcomes))
                  .distinct()
                  .toArray();
        }
      }
    }
    return outcomes;
  }

  private int value(int place, int state) {
    return state / strides[place] % sizes[place] + facts[place].min();
  }
}
