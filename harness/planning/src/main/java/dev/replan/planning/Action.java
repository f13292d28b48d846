package dev.replan.planning;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A ground action. {@link TaskBuilder#action} makes one, and {@link Task#apply} carries it out. */
public final class Action implements ActionRef {
  private final int index;
  private final String name;
  private final Condition precondition;
  private final List<Effect> effects;
  private final List<Update> updates;
  private final List<Amount> costAmounts;
  private final double baseCost;
  private final @Nullable ToDoubleFunction<StateView> extraCost;
  private final List<Fact> costReads;

  Action(
      int index,
      String name,
      Condition precondition,
      List<Effect> effects,
      List<Update> updates,
      List<Amount> costAmounts,
      double baseCost,
      @Nullable ToDoubleFunction<StateView> extraCost,
      List<Fact> costReads) {
    this.index = index;
    this.name = name;
    this.precondition = precondition;
    this.effects = List.copyOf(effects);
    this.updates = List.copyOf(updates);
    this.costAmounts = costAmounts;
    this.baseCost = baseCost;
    this.extraCost = extraCost;
    this.costReads = costReads;
  }

  /** Returns an action that needs nothing and is in no task, for {@link Task#withActions}. */
  public static Action causing(Effect effect) {
    return new ActionBuilder(effect.toString()).causes(effect).build(0);
  }

  Action at(int position) {
    return new Action(
        position,
        name,
        precondition,
        effects,
        updates,
        costAmounts,
        baseCost,
        extraCost,
        costReads);
  }

  /** Returns the position in {@link Task#actions()}. */
  public int index() {
    return index;
  }

  /** Returns the name, which is unique in the task. Arguments follow spaces: {@code move a1 b1}. */
  @Override
  public String name() {
    return name;
  }

  public Condition precondition() {
    return precondition;
  }

  /** Returns the effects in the order in which they apply: those that make a flag false first. */
  public List<Effect> effects() {
    return effects;
  }

  /** Returns its changes to quantities. */
  public List<Update> updates() {
    return updates;
  }

  /** Returns what it costs beyond its base cost, if that is given as data and not as code. */
  public List<Amount> costAmounts() {
    return costAmounts;
  }

  public boolean isApplicable(StateView state) {
    return precondition.holds(state);
  }

  /** Returns the cost if it is fixed, and otherwise a lower bound on it. */
  public double baseCost() {
    return baseCost;
  }

  public boolean hasFixedCost() {
    return extraCost == null;
  }

  /** Returns the facts that a cost which is not fixed depends on. If empty, it may read any. */
  public List<Fact> costReads() {
    return costReads;
  }

  /** Returns the cost of starting this action in a state. */
  public double cost(StateView state) {
    return extraCost == null
        ? baseCost
        : baseCost + checkCost(name, extraCost.applyAsDouble(state));
  }

  static double checkCost(String action, double cost) {
    if (!(cost >= 0) || Double.isInfinite(cost)) {
      throw new IllegalArgumentException(
          "the cost of " + action + " must be finite and not negative, but is " + cost);
    }
    return cost;
  }

  @Override
  public String toString() {
    return name;
  }
}
