package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.ForwardModel;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A goal with what all agents share for pursuing it.
 *
 * @param code the procedural conditions that its plans depend on
 * @param followsFacts whether the same facts always lead to the same decisions about it
 * @param precedent the latest search for it that had to run ahead
 */
record PreparedGoal(
    Goal goal,
    Task task,
    ForwardModel model,
    Set<Action> actions,
    List<Condition> code,
    List<Effect> rearming,
    boolean followsFacts,
    AtomicReference<GoalSearch.@Nullable Precedent> precedent) {

  static PreparedGoal of(Goal goal, Task domain) {
    String user = "the goal " + goal;
    ConditionAnalysis.checkOwner(domain, goal.condition(), user);
    ConditionAnalysis.checkOwner(domain, goal.relevance(), user);
    if (goal.condition().isContradictory()) {
      throw new IllegalArgumentException(user + " can never hold: " + goal.condition());
    }
    List<Effect> rearming = goal.rearming(domain.initial());
    for (Effect effect : rearming) {
      ConditionAnalysis.checkOwner(domain, effect.fact(), user);
      ConditionAnalysis.checkOwner(domain, effect.condition(), user);
    }
    Task task = domain.withGoal(goal.condition());
    ForwardModel model = new ForwardModel(task);
    List<Condition> conditions = ConditionAnalysis.of(model.actions(), List.of(goal.condition()));
    List<Condition> code = Watch.codeIn(conditions);

    boolean followsFacts =
        code.isEmpty()
            && !goal.runsCode()
            && domain.strata().isEmpty()
            && rearming.stream().map(Effect::condition).noneMatch(ConditionAnalysis::runsCode);
    return new PreparedGoal(
        goal,
        task,
        model,
        Set.copyOf(model.actions()),
        code,
        rearming,
        followsFacts,
        new AtomicReference<>());
  }

  /** Returns whether plans rest on code, which may see changes that no fact shows. */
  boolean looksOutside() {
    return !code.isEmpty();
  }

  boolean uses(Action action) {
    return actions.contains(action);
  }

  /** Returns whether it is a repeating goal that is met. */
  boolean isSpent(StateView state) {
    return !rearming.isEmpty() && goal.condition().holds(state);
  }

  /** Returns whether arming this goal again changes a fact that matters to another. */
  boolean rearmingTouches(PreparedGoal other) {
    for (int i = 0; i < rearming.size(); i++) {
      if (other.model.facts().contains(rearming.get(i).fact())) {
        return true;
      }
    }
    return false;
  }

  /** Makes a repeating goal unmet again. */
  void rearm(Blackboard memory) {
    for (int i = 0; i < rearming.size(); i++) {
      memory.apply(rearming.get(i));
    }
  }
}
