package dev.replan.planning;

import java.util.List;
import java.util.Optional;

/** A sequence of actions. The empty plan says that the goal already holds. */
public record Plan(List<Action> steps) {
  public Plan {
    steps = List.copyOf(steps);
  }

  public int length() {
    return steps.size();
  }

  /** Returns the total cost of following this plan from a state. */
  public double cost(Task task, StateView from) {
    double cost = 0;
    StateView state = from;
    for (Action step : steps) {
      cost += step.cost(state);
      state = task.apply(step, state);
    }
    return cost;
  }

  /** Says why this plan does not lead from a state to the goal, or nothing if it does. */
  public Optional<String> findFlaw(Task task, StateView from) {
    StateView state = from;
    for (int i = 0; i < steps.size(); i++) {
      Action step = steps.get(i);
      if (!task.contains(step)) {
        return Optional.of(place(i) + " is not an action of " + task);
      }
      if (!step.isApplicable(state)) {
        return Optional.of(place(i) + " needs " + unmet(step.precondition(), state));
      }
      state = task.apply(step, state);
    }
    return task.goal().holds(state)
        ? Optional.empty()
        : Optional.of("the goal still needs " + unmet(task.goal(), state));
  }

  private String place(int step) {
    return "step " + (step + 1) + " (" + steps.get(step) + ")";
  }

  private static Condition unmet(Condition whole, StateView state) {
    return whole.conjuncts().stream().filter(part -> !part.holds(state)).findFirst().orElse(whole);
  }

  @Override
  public String toString() {
    return steps.toString();
  }
}
