package dev.replan.planning.goap.internal;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.SearchRun;
import dev.replan.planning.search.space.Relevance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says why a task has no plan, from the cheapest evidence that settles it. */
public final class Explanation {
  /** What is left to say when no single cause stands out. */
  public static final String SEARCHED = SearchRun.SEARCHED;

  private static final int MAX_STATES = 20_000;
  private static final int MAX_STATES_IN_A_FRAME = 200;
  private static final int MAX_TRIALS = 2_000_000;

  private Explanation() {}

  /** Returns a proof that there is no plan, if one shows without a search. */
  public static Optional<String> obstacle(Task task, StateView from) {
    ReachableValues reachable = new ReachableValues(task, from);
    return new Chain(task, from, wanted -> reachable.allows(wanted) && !wanted.isContradictory())
        .find();
  }

  /** Explains a task that a search found no plan for, unless it comes across one itself. */
  public static Optional<String> of(Task task, StateView from) {
    return obstacle(task, from).or(() -> byEnumeration(task, from, MAX_STATES));
  }

  /** Like {@link #of}, with little enough work for a frame of a game. */
  public static Optional<String> briefly(Task task, StateView from) {
    return obstacle(task, from).or(() -> byEnumeration(task, from, MAX_STATES_IN_A_FRAME));
  }

  private static Optional<String> byEnumeration(Task task, StateView from, int maxStates) {
    Optional<List<State>> states = reachableStates(task, from, maxStates);
    return states.isEmpty()
        ? Optional.of(SEARCHED)
        : new Chain(task, from, wanted -> holdsInAny(wanted, states.get())).find();
  }

  private static boolean holdsInAny(Condition wanted, List<State> states) {
    return states.stream().anyMatch(wanted::holds);
  }

  /** Lists the states that relevant actions lead to, unless there are too many. */
  private static Optional<List<State>> reachableStates(Task task, StateView from, int maxStates) {
    Relevance relevance = new Relevance(task);
    List<Action> actions = relevance.actions();
    List<Fact> facts = relevance.facts();
    int limit = Math.min(maxStates, MAX_TRIALS / Math.max(1, actions.size() + facts.size()));
    List<State> states = new ArrayList<>(List.of(from.snapshot()));
    Set<State> seen = new HashSet<>(states);
    MutableState after = from.mutableCopy();
    MutableState projected = from.mutableCopy();
    for (int i = 0; i < states.size(); i++) {
      for (Action action : actions) {
        if (action.isApplicable(states.get(i))) {
          task.apply(action, states.get(i), after);
          facts.forEach(fact -> projected.setValue(fact, after.value(fact)));
          task.quantities().forEach(quantity -> projected.set(quantity, after.get(quantity)));
          State next = projected.snapshot();
          if (seen.add(next)) {
            states.add(next);
          }
        }
      }
      if (states.size() > limit) {
        return Optional.empty();
      }
    }
    return Optional.of(states);
  }
}
