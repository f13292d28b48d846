package dev.replan.report.replay;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The numbers that a replay follows through an episode: the task's facts by their indices, and
 * after them a flag for each of the scene's conditions that is more than one comparison.
 */
final class Signals {
  private final Task task;
  private final Fact[] facts;
  private final Map<Condition, Integer> compounds = new LinkedHashMap<>();

  Signals(Task task, Scene scene) {
    this.task = task;
    this.facts = task.facts().toArray(Fact[]::new);
    Stream.concat(
            scene.shapes().stream().map(shape -> shape.cue().condition()),
            scene.sprites().stream().flatMap(sprite -> sprite.places().keySet().stream()))
        .filter(condition -> !(condition instanceof Comparison))
        .filter(condition -> !condition.equals(Condition.always()))
        .forEach(condition -> compounds.putIfAbsent(condition, size()));
  }

  int size() {
    return facts.length + compounds.size();
  }

  boolean isFlag(int signal) {
    return signal >= facts.length || facts[signal] instanceof BoolFact;
  }

  int of(Fact fact) {
    if (!task.contains(fact)) {
      throw new InputException(
          "the world's scene shows " + Names.quote(fact.name()) + ", which is no fact of its task");
    }
    return fact.index();
  }

  /** Returns the flag that stands for a condition of the scene. */
  int of(Condition compound) {
    return Objects.requireNonNull(compounds.get(compound));
  }

  void read(StateView state, int[] values) {
    for (int i = 0; i < facts.length; i++) {
      values[i] = state.value(facts[i]);
    }
    compounds.forEach((condition, signal) -> values[signal] = condition.holds(state) ? 1 : 0);
  }
}
