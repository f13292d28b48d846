package dev.replan.planning;

import org.jspecify.annotations.Nullable;

/**
 * A change to one fact, made if {@code condition} holds in the state before the action.
 *
 * <p>When an action makes a boolean fact both false and true it ends up true, as in PDDL. Other
 * effects on one fact apply in the order given.
 */
public record Effect(Fact fact, Kind kind, int value, Condition condition) {
  /** What is done with the value. */
  public enum Kind {
    SET,
    /** Adds the value. {@link Action#precondition()} includes that the sum stays in bounds. */
    ADD,
    /** Adds the value and stops at the bounds. */
    ADD_CLAMPED
  }

  public Effect {
    if (kind == Kind.SET) {
      fact.checked(value);
    } else if (!(fact instanceof IntFact)) {
      throw new IllegalArgumentException(fact + " is not a counter, so nothing can be added to it");
    }
    if (fact instanceof BoolFact flag && flag.isDerived()) {
      throw new IllegalArgumentException(fact + " is derived, so no effect may change it");
    }
  }

  /** Returns this effect, made only where a further condition holds. */
  public Effect when(Condition further) {
    return new Effect(fact, kind, value, condition.and(further));
  }

  public boolean isConditional() {
    return !(condition instanceof Condition.All all && all.parts().isEmpty());
  }

  /** Returns the fact's value after this effect, given its value before. */
  public int result(int before) {
    if (kind == Kind.SET) {
      return value;
    }
    return (int) Math.max(fact.min(), Math.min(fact.max(), (long) before + value));
  }

  // Written out, because Java links a record's own at first use, which slows a cold start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effect that
        && fact.equals(that.fact)
        && kind == that.kind
        && value == that.value
        && condition.equals(that.condition);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * (31 * fact.hashCode() + kind.hashCode()) + value) + condition.hashCode();
  }

  @Override
  public String toString() {
    String change =
        kind == Kind.SET
            ? fact + " := " + fact.label(value)
            : fact + (value < 0 ? " -= " : " += ") + Math.abs((long) value);
    return isConditional() ? change + " when " + condition : change;
  }
}
