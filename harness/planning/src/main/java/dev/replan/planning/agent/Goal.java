package dev.replan.planning.agent;

import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.StateView;
import dev.replan.planning.search.space.ConditionAnalysis;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Something an agent wants. It pursues the unmet goal of highest priority that has a plan, and
 * among equals the one declared first. A goal is immutable, so each call returns a new one.
 */
public final class Goal {
  private final String name;
  private final Condition condition;
  private final Condition relevance;
  private final ToDoubleFunction<StateView> priority;

  /** Null if the goal does not repeat, and empty if it is to work out the effects itself. */
  private final @Nullable List<Effect> rearming;

  private record Fixed(double value) implements ToDoubleFunction<StateView> {
    @Override
    public double applyAsDouble(StateView state) {
      return value;
    }
  }

  private Goal(
      String name,
      Condition condition,
      Condition relevance,
      ToDoubleFunction<StateView> priority,
      @Nullable List<Effect> rearming) {
    this.name = name;
    this.condition = condition;
    this.relevance = relevance;
    this.priority = priority;
    this.rearming = rearming;
  }

  /** Returns a goal of priority 0, which an agent pursues whenever a condition is unmet. */
  public static Goal of(String name, Condition... conditions) {
    return new Goal(name, Condition.all(conditions), Condition.always(), new Fixed(0), null);
  }

  /**
   * Sets the priority. A goal interrupts one with a lower number; see {@link
   * BrainBuilder#commitFor}.
   */
  public Goal priority(double fixed) {
    return priority(new Fixed(fixed));
  }

  /** Sets a priority that follows the blackboard, as the wish to eat follows hunger. */
  public Goal priority(ToDoubleFunction<StateView> varying) {
    return new Goal(name, condition, relevance, varying, rearming);
  }

  /** Makes the agent pursue this goal only for as long as the conditions hold. */
  public Goal when(Condition... conditions) {
    return new Goal(name, condition, relevance.and(Condition.all(conditions)), priority, rearming);
  }

  /**
   * Arms the goal again whenever it is met and no plan is running, by applying effects to the
   * blackboard. With none given, the facts that the goal compares are set back to unmet values. If
   * the goal was met in passing, this waits while a higher goal may need those facts.
   */
  public Goal repeating(Effect... rearm) {
    return new Goal(name, condition, relevance, priority, List.of(rearm));
  }

  public String name() {
    return name;
  }

  public Condition condition() {
    return condition;
  }

  Condition relevance() {
    return relevance;
  }

  /** Returns whether code has a say in when this goal is pursued. */
  boolean runsCode() {
    return !(priority instanceof Fixed) || ConditionAnalysis.runsCode(relevance);
  }

  double priorityIn(StateView state) {
    double value = priority.applyAsDouble(state);
    if (Double.isNaN(value)) {
      throw new IllegalStateException("the priority of the goal " + name + " is not a number");
    }
    return value;
  }

  /** Returns the effects that arm this goal again, which are none unless it repeats. */
  List<Effect> rearming(StateView start) {
    if (rearming == null) {
      return List.of();
    }
    if (!rearming.isEmpty()) {
      return rearming;
    }
    return ConditionAnalysis.leaves(condition).stream().map(leaf -> undo(leaf, start)).toList();
  }

  private Effect undo(Condition leaf, StateView start) {
    if (leaf instanceof Comparison test
        && !(test.fact() instanceof BoolFact flag && flag.isDerived())) {
      Fact fact = test.fact();
      for (int value : new int[] {start.value(fact), fact.min(), fact.max(), test.value()}) {
        if (!test.accepts(value) && value >= fact.min() && value <= fact.max()) {
          return new Effect(fact, Effect.Kind.SET, value, Condition.always());
        }
      }
    }
    throw new IllegalArgumentException(
        "the goal " + name + " cannot undo " + leaf + ": give repeating() the effects that do");
  }

  @Override
  public String toString() {
    return name;
  }
}
