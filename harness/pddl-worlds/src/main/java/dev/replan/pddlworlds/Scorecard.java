package dev.replan.pddlworlds;

import dev.replan.planning.Action;
import dev.replan.worlds.Measure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The measures of one episode in a PDDL world. */
final class Scorecard {
  static final Measure COST =
      Measure.of("cost", "the cost of the agent's actions that took effect");
  static final Measure REWARD =
      Measure.of("reward", "the reward for the agent's actions and for reaching the goal");
  static final Measure GOALS_MET =
      Measure.of("goals_met", "the share of the goal's conditions that hold at the end");
  static final Measure PLAN_CHANGE =
      new Measure(
          "plan_change", "actions", "how much a new plan differs from what was left of the last");

  private double cost;
  private double reward;
  private int plans;
  private long differences;
  private List<Action> rest = List.of();

  Scorecard copy() {
    Scorecard copy = new Scorecard();
    copy.cost = cost;
    copy.reward = reward;
    copy.plans = plans;
    copy.differences = differences;
    copy.rest = rest;
    return copy;
  }

  void tookEffect(Action choice, double itsCost, double itsReward) {
    cost += itsCost;
    reward += itsReward;
    if (!rest.isEmpty() && rest.get(0).equals(choice)) {
      rest = rest.subList(1, rest.size());
    }
  }

  /**
   * Counts the steps that only one of the two plans has, as in Fox, Gerevini, Long and Serina 2006,
   * "Plan stability: replanning versus plan repair".
   */
  void adopted(List<Action> choices) {
    if (plans++ > 0) {
      Map<Action, Integer> surplus = new HashMap<>();
      choices.forEach(step -> surplus.merge(step, 1, Integer::sum));
      rest.forEach(step -> surplus.merge(step, -1, Integer::sum));
      differences += surplus.values().stream().mapToLong(Math::abs).sum();
    }
    rest = choices;
  }

  double cost() {
    return cost;
  }

  double reward() {
    return reward;
  }

  /** Returns the mean over the plans after the first, or NaN if there is none. */
  double planChange() {
    return plans < 2 ? Double.NaN : (double) differences / (plans - 1);
  }
}
