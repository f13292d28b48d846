package dev.replan.report.replay;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.Quantity;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The numbers that a replay follows through an episode: the task's facts by their indices, its
 * quantities, and then a flag for each of the scene's conditions that is more than one comparison.
 */
final class Signals {
  private final Task task;
  private final Fact[] facts;
  private final Map<Condition, Integer> compounds = new LinkedHashMap<>();

  /** The signal of a quantity is the place of its value in this list. Every signal starts as 0. */
  private final List<Double> reals = new ArrayList<>(List.of(0.0));

  private final Map<Double, Integer> placeOfReal = new HashMap<>(Map.of(0.0, 0));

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
    return facts.length + task.quantities().size() + compounds.size();
  }

  boolean isFlag(int signal) {
    return signal < facts.length ? facts[signal] instanceof BoolFact : !isQuantity(signal);
  }

  boolean isQuantity(int signal) {
    return signal >= facts.length && signal < facts.length + task.quantities().size();
  }

  /** Returns the number that a change stands for, which is NaN for a quantity without a value. */
  double number(Moment.Change change) {
    return isQuantity(change.signal()) ? reals.get(change.value()) : change.value();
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
    for (Quantity quantity : task.quantities()) {
      values[facts.length + quantity.index()] =
          placeOfReal.computeIfAbsent(
              state.get(quantity),
              real -> {
                reals.add(real);
                return reals.size() - 1;
              });
    }
    compounds.forEach((condition, signal) -> values[signal] = condition.holds(state) ? 1 : 0);
  }
}
