package dev.replan.pddl.ground;

import dev.replan.planning.Amount;
import dev.replan.planning.Effect;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * What a ground action does: some things for certain, and one branch of each of its gambles. Every
 * condition is tested in the state before the action.
 */
public record Consequence(
    List<Effect> effects,
    List<Update> updates,
    List<Amount> costs,
    List<Amount> rewards,
    List<Gamble> gambles) {

  /** A draw of one among several branches, whose chances sum to 1. */
  public record Gamble(List<Double> chances, List<Consequence> branches) {
    Consequence branchAt(double draw) {
      int last = 0;
      double below = 0;
      for (int i = 0; i < chances.size() && below <= draw; i++) {
        below += chances.get(i);
        last = chances.get(i) > 0 ? i : last;
      }
      return branches.get(last);
    }
  }

  /** Returns one with nothing in it, whose lists can grow. */
  static Consequence blank() {
    return new Consequence(
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
  }

  /** Draws every gamble, and returns what is then certain. */
  public Consequence draw(RandomGenerator random) {
    if (gambles.isEmpty()) {
      return this;
    }
    List<Consequence> parts = new ArrayList<>(List.of(this));
    gambles.forEach(gamble -> parts.add(gamble.branchAt(random.nextDouble()).draw(random)));
    return certainPartsOf(parts);
  }

  /** Writes the state after the certain effects. An atom both deleted and added ends up true. */
  public void apply(Task task, StateView before, MutableState after) {
    after.load(before);
    for (int value = 0; value <= 1; value++) {
      for (Effect effect : effects) {
        if (effect.value() == value && effect.condition().holds(before)) {
          after.setValue(effect.fact(), value);
        }
      }
    }
    updates.forEach(update -> update.apply(before, after));
    task.derive(after);
  }

  /** Returns the cost of starting in a state, averaged over the outcomes. */
  public double meanCost(StateView state) {
    double cost = Amount.total(costs, state);
    for (Gamble gamble : gambles) {
      for (int i = 0; i < gamble.chances.size(); i++) {
        cost += gamble.chances.get(i) * gamble.branches.get(i).meanCost(state);
      }
    }
    return cost;
  }

  /** Returns the reward that is certain in a state. */
  public double reward(StateView state) {
    return Amount.total(rewards, state);
  }

  /** Returns the effects of every outcome. */
  public Stream<Effect> possibleEffects() {
    return Stream.concat(
        effects.stream(),
        gambles.stream()
            .flatMap(gamble -> gamble.branches.stream())
            .flatMap(Consequence::possibleEffects));
  }

  /** Returns this and every branch inside it. */
  public List<Consequence> parts() {
    List<Consequence> parts = new ArrayList<>(1);
    parts.add(this);
    for (Gamble gamble : gambles) {
      gamble.branches.forEach(branch -> parts.addAll(branch.parts()));
    }
    return parts;
  }

  static Consequence certainPartsOf(List<Consequence> parts) {
    Consequence all = blank();
    for (Consequence part : parts) {
      all.effects.addAll(part.effects);
      all.updates.addAll(part.updates);
      all.costs.addAll(part.costs);
      all.rewards.addAll(part.rewards);
    }
    return all;
  }
}
