package dev.replan.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Describes one action of a {@link TaskBuilder}. An action costs 1 unless told otherwise. */
public final class ActionBuilder implements ActionRef {
  private final String name;
  private final List<Condition> conditions = new ArrayList<>();
  private final List<Effect> effects = new ArrayList<>();
  private final List<Update> updates = new ArrayList<>();
  private List<Amount> costAmounts = List.of();
  private double baseCost = 1;
  private @Nullable ToDoubleFunction<StateView> extraCost;
  private List<Fact> costReads = List.of();

  ActionBuilder(String name) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  /** Adds preconditions. */
  public ActionBuilder requires(Condition... more) {
    conditions.addAll(List.of(more));
    return this;
  }

  /** Adds effects. */
  public ActionBuilder causes(Effect... more) {
    return causes(List.of(more));
  }

  /** Adds effects. */
  public ActionBuilder causes(List<Effect> more) {
    effects.addAll(more);
    return this;
  }

  /**
   * Adds changes to quantities. The precondition must see to it that what they read has a value.
   */
  public ActionBuilder updates(List<Update> more) {
    updates.addAll(more);
    return this;
  }

  /**
   * Sets the cost to {@code base} plus the total of some amounts, or to {@code base} where that is
   * negative.
   */
  public ActionBuilder costWith(double base, List<Amount> more) {
    List<Amount> amounts = List.copyOf(more);
    cost(base, state -> Math.min(Double.MAX_VALUE, Math.max(0, Amount.total(amounts, state))));
    costAmounts = amounts;
    return this;
  }

  public ActionBuilder cost(double cost) {
    costAmounts = List.of();
    baseCost = Action.checkCost(name, cost);
    extraCost = null;
    costReads = List.of();
    return this;
  }

  /** Sets the cost to {@code base} plus a non-negative amount that depends on the state. */
  public ActionBuilder cost(double base, ToDoubleFunction<StateView> extra) {
    return cost(base, extra, new Fact[0]);
  }

  /**
   * Sets a cost that depends on the listed facts alone. Listing them lets a search ignore the
   * actions that change only other facts.
   */
  public ActionBuilder cost(double base, ToDoubleFunction<StateView> extra, Fact... reads) {
    baseCost = Action.checkCost(name, base);
    extraCost = extra;
    costAmounts = List.of();
    costReads = List.of(reads);
    return this;
  }

  Action build(int index) {
    List<Condition> required = new ArrayList<>(conditions);
    List<Effect> deletes = new ArrayList<>();
    List<Effect> others = new ArrayList<>();
    for (Effect effect : effects) {
      boolean deleting = effect.fact() instanceof BoolFact && effect.value() == 0;
      (deleting ? deletes : others).add(effect);
      if (effect.kind() == Effect.Kind.ADD) {
        required.add(effect.condition().negate().or(staysInBounds(effect)));
      }
    }
    deletes.addAll(others);
    return new Action(
        index,
        name,
        Condition.all(required),
        deletes,
        updates,
        costAmounts,
        baseCost,
        extraCost,
        costReads);
  }

  private static Condition staysInBounds(Effect effect) {
    IntFact counter = (IntFact) effect.fact();
    int amount = effect.value();
    if (Math.abs((long) amount) > (long) counter.max() - counter.min()) {
      return Condition.never();
    }
    return amount < 0
        ? counter.atLeast(counter.min() - amount)
        : counter.atMost(counter.max() - amount);
  }
}
