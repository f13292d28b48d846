package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Plan;
import dev.replan.planning.htn.Branch;
import java.util.ArrayList;
import java.util.List;

/** A plan as the executor follows it: with its purpose, and what must hold around each step. */
record Course(String purpose, Plan plan, List<Step> steps) {
  /** An action, the conjuncts that it needs before, and what it is to have achieved after. */
  record Step(Action action, List<Condition> needs, Condition promise) {}

  static Course towards(Goal goal, Plan plan) {
    List<Step> steps = new ArrayList<>(plan.length());
    for (Action action : plan.steps()) {
      Condition promise = steps.size() == plan.length() - 1 ? goal.condition() : Condition.always();
      steps.add(new Step(action, action.precondition().conjuncts(), promise));
    }
    return new Course(goal.name(), plan, steps);
  }

  static Course along(Branch branch) {
    List<Step> steps = new ArrayList<>();
    for (Action action : branch.plan().steps()) {
      Condition needs = branch.guard(steps.size()).and(action.precondition());
      steps.add(new Step(action, needs.conjuncts(), branch.promise(steps.size())));
    }
    return new Course(branch.methods().get(0), branch.plan(), steps);
  }
}
