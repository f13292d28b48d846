package dev.replan.games.bakery;

import dev.replan.games.bakery.Baking.Ingredient;
import dev.replan.planning.Action;
import dev.replan.planning.IntFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Simulation;
import dev.replan.worlds.kit.ChangeStream;
import dev.replan.worlds.kit.Gaps;
import dev.replan.worlds.kit.Selection;
import java.util.List;
import java.util.Optional;

/** A bakery during an episode. Interference touches each shelf, and each thing in the basket. */
final class BakerySimulation implements Simulation {
  private static final double SECONDS_AT_COUNTER_OR_OVEN = 1;
  private static final Action GO_SHOPPING = Baking.TASK.action(Baking.GO_SHOPPING);
  private static final Action GO_HOME = Baking.TASK.action(Baking.GO_HOME);

  private final double walk;
  private final ChangeStream changes;
  private final MutableState state;

  BakerySimulation(BakeryWorld world, Interference interference, long seed) {
    this.walk = world.walk();
    this.changes = new ChangeStream(interference, Gaps.EXPONENTIAL, Selection.INDEPENDENT, seed);
    this.state = world.task().initial().mutableCopy();
  }

  @Override
  public StateView state() {
    return state;
  }

  @Override
  public double nextChange() {
    return changes.next();
  }

  @Override
  public boolean change() {
    return changes.change(2 * Baking.INGREDIENTS.size(), this::interfere);
  }

  /** An action is tested as it ends, so a purchase fails if its shelf empties meanwhile. */
  @Override
  public Timing timing(Action action) {
    double seconds = action == GO_SHOPPING || action == GO_HOME ? walk : SECONDS_AT_COUNTER_OR_OVEN;
    return new Timing(seconds, seconds, seconds);
  }

  @Override
  public void apply(Action action) {
    state.load(Baking.TASK.apply(action, state));
  }

  @Override
  public Optional<String> whyLost() {
    List<String> lacking =
        Baking.INGREDIENTS.stream()
            .filter(item -> state.get(Baking.BASKET.of(item)) < item.needed)
            .map(item -> item + (state.get(Baking.SHELF.of(item)) == 0 ? " (sold out)" : ""))
            .toList();
    return Optional.of(
        lacking.isEmpty()
            ? "the basket is full, but the cake is not baked"
            : "the basket lacks " + String.join(", ", lacking));
  }

  @Override
  public Status status() {
    return Baking.TASK.goal().holds(state) ? Status.WON : Status.RUNNING;
  }

  private boolean interfere(int thing, boolean friendly) {
    Ingredient item = Baking.INGREDIENTS.get(thing / 2);
    if (thing % 2 == 0) {
      return set(Baking.SHELF.of(item), friendly ? item.needed : 0);
    }
    IntFact held = Baking.BASKET.of(item);
    return set(held, Math.max(0, Math.min(item.needed, state.get(held) + (friendly ? 1 : -1))));
  }

  private boolean set(IntFact counter, int value) {
    boolean altered = state.get(counter) != value;
    state.set(counter, value);
    return altered;
  }
}
