package dev.replan.worlds.kit;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Factor;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.World;
import dev.replan.worlds.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

/**
 * The world that some {@link DomainRules} describe.
 *
 * @param failures the chance that an action does nothing
 * @param survival the time at which the episode is won, or infinity if the goal wins it
 */
record DomainWorld(
    String name,
    String kind,
    String definition,
    String identity,
    Task task,
    Map<Action, ToDoubleFunction<StateView>> durations,
    Map<Action, Double> failures,
    List<Lever> levers,
    List<Routine> routines,
    List<Peril> perils,
    double survival,
    Map<Measure, ToDoubleFunction<StateView>> gauges,
    Scene scene,
    String rival)
    implements World {
  /** Effects that come at every multiple of a period. */
  record Routine(double period, BiConsumer<StateView, MutableState> effect) {}

  /** A condition that loses the episode once it has held for so long. */
  record Peril(Condition condition, double seconds) {}

  @Override
  public List<Factor> factors() {
    return levers.isEmpty() ? Factor.USUAL.stream().map(Factor::optional).toList() : Factor.USUAL;
  }

  @Override
  public List<Measure> measures() {
    return List.copyOf(gauges.keySet());
  }

  @Override
  public Optional<String> baseline() {
    return Optional.of(rival);
  }

  @Override
  public Simulation start(Interference interference, long seed) {
    return new DomainSimulation(this, interference, seed);
  }
}
