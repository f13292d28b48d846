package dev.replan.planning.agent;

import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.Conditions;
import dev.replan.planning.goap.internal.ForwardModel;
import java.util.List;

/**
 * A goal with what all agents share for pursuing it.
 *
 * @param looksOutside whether its plans rest on code, which may see changes that no fact shows
 * @param followsFacts whether the same facts always lead to the same decisions about it
 */
record PreparedGoal(
    Goal goal,
    Task task,
    ForwardModel model,
    List<Effect> rearming,
    boolean looksOutside,
    boolean followsFacts) {

  static PreparedGoal of(Goal goal, Task domain) {
    String user = "the goal " + goal;
    Conditions.checkOwner(domain, goal.condition(), user);
    Conditions.checkOwner(domain, goal.relevance(), user);
    if (goal.condition().isContradictory()) {
      throw new IllegalArgumentException(user + " can never hold: " + goal.condition());
    }
    List<Effect> rearming = goal.rearming(domain.initial());
    for (Effect effect : rearming) {
      Conditions.checkOwner(domain, effect.fact(), user);
      Conditions.checkOwner(domain, effect.condition(), user);
    }
    Task task = domain.withGoal(goal.condition());
    ForwardModel model = new ForwardModel(task);
    List<Condition> conditions = Conditions.of(model.actions(), List.of(goal.condition()));
    boolean looksOutside = conditions.stream().anyMatch(Conditions::runsCode);
    boolean followsFacts =
        !looksOutside
            && !goal.runsCode()
            && domain.strata().isEmpty()
            && rearming.stream().map(Effect::condition).noneMatch(Conditions::runsCode);
    return new PreparedGoal(goal, task, model, rearming, looksOutside, followsFacts);
  }
}
