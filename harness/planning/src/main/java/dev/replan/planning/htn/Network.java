package dev.replan.planning.htn;

import dev.replan.planning.Action;
import dev.replan.planning.ActionRef;
import dev.replan.planning.Condition;
import dev.replan.planning.Task;
import dev.replan.planning.goap.internal.ForwardModel;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A declared network, checked against its task and with every name resolved. */
final class Network {
  private final Task task;
  private final Compound root;
  private final Map<String, Compound> compounds = new HashMap<>();
  private final List<Compound> declared = new ArrayList<>();
  private final Map<String, Action> primitives = new HashMap<>();
  private final Map<Condition, ForwardModel> goals = new HashMap<>();
  private final List<Condition> conditions = new ArrayList<>();

  Network(Task task, Compound root) {
    this.task = task;
    this.root = root;
    List<String> calls = new ArrayList<>();
    declare(root);
    for (int i = 0; i < declared.size(); i++) {
      Compound next = declared.get(i);
      next.methods().forEach(method -> declare(method, calls));
      next.siblings().forEach(sibling -> declare(sibling));
    }
    for (String call : calls) {
      if (!compounds.containsKey(call)) {
        throw new IllegalArgumentException(
            "a method calls " + call + ", but no compound task has that name");
      }
    }
  }

  private void declare(Compound compound) {
    Compound earlier = compounds.put(compound.name(), compound);
    if (earlier == null) {
      declared.add(compound);
    } else if (earlier != compound) {
      throw new IllegalArgumentException("the compound task " + compound + " is declared twice");
    }
  }

  private void declare(Method method, List<String> calls) {
    declare(method.entry(), method);
    for (Subtask subtask : method.subtasks()) {
      if (subtask instanceof Subtask.Primitive primitive) {
        primitives.computeIfAbsent(primitive.action().name(), task::action);
      } else if (subtask instanceof Subtask.Nested nested) {
        declare(nested.compound());
      } else if (subtask instanceof Subtask.Call call) {
        calls.add(call.compound());
      } else if (subtask instanceof Subtask.Achieve achieve) {
        declare(achieve.goal(), method);
        goals.computeIfAbsent(achieve.goal(), goal -> new ForwardModel(task.withGoal(goal)));
      }
    }
  }

  private void declare(Condition condition, Method method) {
    ConditionAnalysis.checkOwner(task, condition, "the method " + method);
    if (condition.isContradictory()) {
      throw new IllegalArgumentException(
          "the method " + method + " needs " + condition + ", which can never hold");
    }
    conditions.add(condition);
  }

  Task task() {
    return task;
  }

  Compound root() {
    return root;
  }

  Compound compound(String name) {
    return Objects.requireNonNull(compounds.get(name));
  }

  Action action(ActionRef declared) {
    return Objects.requireNonNull(primitives.get(declared.name()));
  }

  ForwardModel model(Condition goal) {
    return Objects.requireNonNull(goals.get(goal));
  }

  List<Action> actions() {
    return Stream.concat(
            primitives.values().stream(),
            goals.values().stream().flatMap(model -> model.actions().stream()))
        .distinct()
        .sorted(Comparator.comparingInt(Action::index))
        .toList();
  }

  String outline() {
    StringBuilder text = new StringBuilder();
    for (Compound compound : declared) {
      for (Method method : compound.methods()) {
        text.append(compound + ": " + method + " if " + method.entry());
        text.append(" while " + method.lasting() + " then " + method.subtasks() + "\n");
      }
    }
    return text.toString();
  }

  /** Returns the conditions of the methods and the GOAP goals. */
  List<Condition> conditions() {
    return List.copyOf(conditions);
  }
}
