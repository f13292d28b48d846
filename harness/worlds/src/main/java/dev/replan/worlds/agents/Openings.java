package dev.replan.worlds.agents;

import dev.replan.planning.Action;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.NumericCondition;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.List;

/** Notices when a change may have made a shortcut, without searching for one. */
final class Openings {
  private final Task task;

  /** For each fact, the preconditions and the parts of the goal that read it. */
  private final List<List<Condition>> readers = new ArrayList<>();

  private final List<Condition> numeric = new ArrayList<>();

  Openings(Task task) {
    this.task = task;
    task.facts().forEach(fact -> readers.add(new ArrayList<>()));
    task.actions().forEach(action -> index(action.precondition()));
    task.goal().conjuncts().forEach(this::index);
  }

  /**
   * Says whether, somewhere along a plan, an action is possible or a part of the goal is met that
   * would not be if the world were as expected.
   */
  boolean existAlong(List<Action> plan, StateView expected, StateView actual) {
    List<Condition> touched = new ArrayList<>();
    for (Fact fact : task.facts()) {
      if (expected.value(fact) != actual.value(fact)) {
        touched.addAll(readers.get(fact.index()));
      }
    }
    if (task.quantities().stream()
        .anyMatch(each -> Double.compare(expected.get(each), actual.get(each)) != 0)) {
      touched.addAll(numeric);
    }
    StateView without = expected;
    StateView with = actual;
    for (Action step : plan) {
      for (Condition condition : touched) {
        if (condition.holds(with) && !condition.holds(without)) {
          return true;
        }
      }
      without = task.apply(step, without);
      with = task.apply(step, with);
    }
    return false;
  }

  private void index(Condition whole) {
    whole.forEachLeaf(
        leaf -> {
          if (leaf instanceof NumericCondition) {
            numeric.add(whole);
          }
        });
    whole.forEachLeaf(leaf -> reads(leaf).forEach(fact -> readers.get(fact.index()).add(whole)));
  }

  private List<Fact> reads(Condition leaf) {
    if (leaf instanceof Comparison comparison) {
      return List.of(comparison.fact());
    }
    if (leaf instanceof NumericCondition) {
      return List.of();
    }
    List<Fact> declared = ((Condition.Procedural) leaf).reads();
    return declared.isEmpty() ? task.facts() : declared;
  }
}
