package dev.replan.planning;

import org.jspecify.annotations.Nullable;

/** Compares one fact with a constant. Boolean facts use {@link Relation#EQUAL} alone. */
public record Comparison(Fact fact, Relation relation, int value) implements Condition {
  /** How the fact's value must relate to the constant. */
  public enum Relation {
    EQUAL,
    NOT_EQUAL,
    AT_LEAST,
    AT_MOST
  }

  public Comparison {
    if (fact instanceof BoolFact && (relation != Relation.EQUAL || value < 0 || value > 1)) {
      throw new IllegalArgumentException(fact + " can only be tested for true or false");
    }
    if (fact instanceof EnumFact) {
      fact.checked(value);
    }
  }

  /** Returns whether this condition holds when its fact has the given value. */
  public boolean accepts(int actual) {
    if (relation == Relation.EQUAL) {
      return actual == value;
    }
    if (relation == Relation.NOT_EQUAL) {
      return actual != value;
    }
    return relation == Relation.AT_LEAST ? actual >= value : actual <= value;
  }

  @Override
  public boolean holds(StateView state) {
    return accepts(state.value(fact));
  }

  @Override
  public Condition negate() {
    if (fact instanceof BoolFact flag) {
      return flag.is(value == 0);
    }
    return switch (relation) {
      case EQUAL -> new Comparison(fact, Relation.NOT_EQUAL, value);
      case NOT_EQUAL -> new Comparison(fact, Relation.EQUAL, value);
      case AT_LEAST ->
          value <= fact.min()
              ? Condition.never()
              : new Comparison(fact, Relation.AT_MOST, value - 1);
      case AT_MOST ->
          value >= fact.max()
              ? Condition.never()
              : new Comparison(fact, Relation.AT_LEAST, value + 1);
    };
  }

  // Written out, because Java links a record's own at first use, which slows a cold start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Comparison that
        && fact.equals(that.fact)
        && relation == that.relation
        && value == that.value;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * fact.hashCode() + relation.hashCode()) + value;
  }

  @Override
  public String toString() {
    if (fact instanceof BoolFact) {
      return value == 1 ? fact.name() : "not " + fact.name();
    }
    String symbol =
        switch (relation) {
          case EQUAL -> " = ";
          case NOT_EQUAL -> " != ";
          case AT_LEAST -> " >= ";
          case AT_MOST -> " <= ";
        };
    return fact.name() + symbol + fact.label(value);
  }
}
