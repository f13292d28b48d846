package dev.replan.planning;

/** A counter between two bounds. */
public final class IntFact extends Fact {
  IntFact(String name, int min, int max, Layout layout) {
    super(name, min, max, layout);
  }

  public Condition is(int value) {
    return new Comparison(this, Comparison.Relation.EQUAL, value);
  }

  public Condition isNot(int value) {
    return new Comparison(this, Comparison.Relation.NOT_EQUAL, value);
  }

  public Condition atLeast(int value) {
    return new Comparison(this, Comparison.Relation.AT_LEAST, value);
  }

  public Condition atMost(int value) {
    return new Comparison(this, Comparison.Relation.AT_MOST, value);
  }

  public Effect set(int value) {
    return new Effect(this, Effect.Kind.SET, value, Condition.always());
  }

  /** Adds an amount, which may be negative. The action applies only where the sum is in bounds. */
  public Effect add(int amount) {
    return new Effect(this, Effect.Kind.ADD, amount, Condition.always());
  }

  /** Adds an amount, which may be negative, and stops at the bounds. */
  public Effect addClamped(int amount) {
    return new Effect(this, Effect.Kind.ADD_CLAMPED, amount, Condition.always());
  }

  @Override
  public String label(int value) {
    return Integer.toString(value);
  }
}
