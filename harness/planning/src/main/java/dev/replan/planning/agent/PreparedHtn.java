package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.planning.htn.Htn;
import dev.replan.planning.htn.Method;
import dev.replan.planning.htn.Requirement;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A network with what all agents share for following it.
 *
 * @param inputs the facts on which its plan depends
 * @param code the procedural conditions on which it depends
 * @param conditions every guard and promise that a branch can have, which a save refers to by place
 */
record PreparedHtn(Htn htn, List<Fact> inputs, List<Condition> code, List<Condition> conditions) {

  static PreparedHtn of(Htn htn) {
    List<Action> actions = htn.actions();
    List<Condition> conditions = ConditionAnalysis.of(actions, htn.conditions());
    boolean readsAny =
        conditions.stream().anyMatch(ConditionAnalysis::mayReadAnyFact)
            || !actions.stream().allMatch(Action::hasFixedCost)
            || !htn.task().strata().isEmpty();
    List<Fact> read =
        conditions.stream().flatMap(c -> ConditionAnalysis.facts(c).stream()).distinct().toList();
    List<Condition> code = Watch.codeIn(conditions);
    List<Condition> all = new ArrayList<>(List.of(Condition.always()));
    for (Condition condition : htn.conditions()) {
      all.add(condition);
      all.addAll(condition.conjuncts());
    }
    return new PreparedHtn(
        htn, readsAny ? htn.task().facts() : read, code, all.stream().distinct().toList());
  }

  /** Returns whether plans rest on code, which may see changes that no fact shows. */
  boolean looksOutside() {
    return !code.isEmpty();
  }

  /** Returns how many methods of the root come after the first whose conditions hold. */
  int urgencyIn(StateView state) {
    List<Method> methods = htn.methods();
    for (int i = 0; i < methods.size(); i++) {
      if (methods.get(i).entry().holds(state)) {
        return methods.size() - 1 - i;
      }
    }
    return 0;
  }

  @Nullable Course transfer(Archive archive, @Nullable Course course) {
    if (!archive.flag(course != null)) {
      return null;
    }
    String purpose = archive.text(course == null ? "" : course.purpose());
    List<Action> actions = archive.actions(course == null ? List.of() : course.plan().steps());
    List<Course.Step> steps = new ArrayList<>();
    for (Action action : actions) {
      Course.Step step =
          course == null
              ? Course.Step.of(action, List.of(), Condition.always())
              : course.steps().get(steps.size());
      List<Requirement> guards =
          archive.list(
              step.guards(),
              new Requirement("", Condition.always()),
              guard ->
                  new Requirement(
                      archive.text(guard.method()), transfer(archive, guard.condition())));
      steps.add(Course.Step.of(action, guards, transfer(archive, step.promise())));
    }
    return course == null ? Course.of(purpose, steps) : course;
  }

  List<Condition> transferGoals(Archive archive, List<Condition> goals) {
    return archive.list(goals, Condition.always(), goal -> transfer(archive, goal));
  }

  private Condition transfer(Archive archive, Condition condition) {
    return conditions.get(archive.integer(conditions.indexOf(condition)));
  }
}
