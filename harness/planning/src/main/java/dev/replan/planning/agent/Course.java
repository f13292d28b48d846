package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.htn.Branch;
import dev.replan.planning.htn.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A plan as the executor follows it: with its purpose, and what must hold around each step. */
record Course(String purpose, Plan plan, List<Step> steps) {
  /**
   * An action with what it is to have achieved after.
   *
   * @param needs the conjuncts that must hold before: those of the guards, then the action's own
   */
  record Step(Action action, List<Requirement> guards, List<Condition> needs, Condition promise) {
    static Step of(Action action, List<Requirement> guards, Condition promise) {
      List<Condition> needs = action.precondition().conjuncts();
      if (!guards.isEmpty()) {
        needs = Stream.concat(guards.stream().map(Requirement::condition), needs.stream()).toList();
      }
      return new Step(action, guards, needs, promise);
    }

    /** Says whose one of the needs is. */
    String blame(int need) {
      Condition condition = needs.get(need);
      return action.precondition().conjuncts().contains(condition)
          ? action + " needs " + condition
          : "the method " + guards.get(need).method() + " needs " + condition;
    }
  }

  static Course of(String purpose, List<Step> steps) {
    return new Course(purpose, new Plan(steps.stream().map(Step::action).toList()), steps);
  }

  static Course towards(Goal goal, Plan plan) {
    List<Step> steps = new ArrayList<>(plan.length());
    for (Action action : plan.steps()) {
      Condition promise = steps.size() == plan.length() - 1 ? goal.condition() : Condition.always();
      steps.add(Step.of(action, List.of(), promise));
    }
    return new Course(goal.name(), plan, steps);
  }

  static Course along(Branch branch) {
    List<Step> steps = new ArrayList<>();
    for (Action action : branch.plan().steps()) {
      steps.add(Step.of(action, branch.guards(steps.size()), branch.promise(steps.size())));
    }
    return new Course(branch.methods().get(0), branch.plan(), steps);
  }
}
