package dev.replan.planning.testing;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import java.util.Comparator;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Set;

/** The tests' oracle: uniform-cost search that shares nothing with the planners but the model. */
public final class Dijkstra {
  private Dijkstra() {}

  /** Returns the cost of a cheapest plan, or nothing if there is no plan. */
  public static OptionalDouble cheapest(Task task, State from) {
    PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::cost));
    Set<State> closed = new HashSet<>();
    open.add(new Entry(from, 0));
    while (!open.isEmpty()) {
      Entry entry = open.remove();
      State state = entry.state();
      if (task.goal().holds(state)) {
        return OptionalDouble.of(entry.cost());
      }
      if (closed.add(state)) {
        for (Action action : task.actions()) {
          if (action.isApplicable(state)) {
            open.add(new Entry(task.apply(action, state), entry.cost() + action.cost(state)));
          }
        }
      }
    }
    return OptionalDouble.empty();
  }

  private record Entry(State state, double cost) {}
}
