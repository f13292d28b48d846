package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.BitSet;
import java.util.List;

/**
 * What an agent expects of the action that it is performing. Outcomes are predicted from the state
 * at the action's start, so an effect that a sensor sees early is not counted twice.
 */
final class Performance {
  private final Task task;
  private final Blackboard memory;
  private final MutableState before;
  private final MutableState predicted;
  private final MutableState outlook;
  private final BitSet lasting = new BitSet();
  private List<Effect> effects = List.of();
  private List<Condition> needs = List.of();

  Performance(Task task, Blackboard memory) {
    this.task = task;
    this.memory = memory;
    this.before = task.initial().mutableCopy();
    this.predicted = before.mutableCopy();
    this.outlook = before.mutableCopy();
  }

  void begin(Course.Step step) {
    Action action = step.action();
    effects = action.effects();
    before.load(memory.state());
    task.apply(action, before, predicted);
    memory.clearReports();
    watch(step.needs());
  }

  /** A condition that the action is to use up may turn false while it runs. The rest may not. */
  void watch(List<Condition> conditions) {
    needs = conditions;
    for (int i = 0; i < needs.size(); i++) {
      lasting.set(i, needs.get(i).holds(predicted));
    }
  }

  /** Returns the place of a condition that has stopped holding, or -1. */
  int lostCondition() {
    for (int i = 0; i < needs.size(); i++) {
      if (lasting.get(i) && !needs.get(i).holds(memory.state())) {
        return i;
      }
    }
    return -1;
  }

  /** Returns what the blackboard would hold if the action succeeded now. */
  StateView outlook() {
    outlook.load(memory.state());
    for (int i = 0; i < effects.size(); i++) {
      if (isAssumed(effects.get(i))) {
        outlook.setValue(effects.get(i).fact(), predicted.value(effects.get(i).fact()));
      }
    }
    task.derive(outlook);
    return outlook;
  }

  /** Returns the blackboard as it would be had the action not shown any effect yet. */
  StateView outset() {
    MutableState outset = memory.state().mutableCopy();
    effects.forEach(effect -> outset.setValue(effect.fact(), before.value(effect.fact())));
    task.derive(outset);
    return outset;
  }

  void believeEffects() {
    for (int i = 0; i < effects.size(); i++) {
      if (isAssumed(effects.get(i))) {
        memory.write(effects.get(i).fact(), predicted.value(effects.get(i).fact()));
      }
    }
  }

  void transfer(Archive archive, Course.Step step) {
    effects = step.action().effects();
    needs = step.needs();
    before.load(archive.state(before));
    predicted.load(archive.state(predicted));
    archive.bits(lasting, needs.size());
  }

  private boolean isAssumed(Effect effect) {
    return !memory.wasReported(effect.fact()) && effect.condition().holds(before);
  }
}
