package dev.replan.planning;

/** A fact that is true or false. */
public final class BoolFact extends Fact {
  private final boolean derived;
  private final Comparison isTrue;
  private final Comparison isFalse;

  BoolFact(String name, boolean derived, Layout layout) {
    super(name, 0, 1, layout);
    this.derived = derived;
    this.isTrue = new Comparison(this, Comparison.Relation.EQUAL, 1);
    this.isFalse = new Comparison(this, Comparison.Relation.EQUAL, 0);
  }

  /** Returns whether {@link Rule}s compute this fact, so that no effect may change it. */
  public boolean isDerived() {
    return derived;
  }

  public Condition isTrue() {
    return isTrue;
  }

  public Condition isFalse() {
    return isFalse;
  }

  public Condition is(boolean value) {
    return value ? isTrue : isFalse;
  }

  public Effect set(boolean value) {
    return new Effect(this, Effect.Kind.SET, value ? 1 : 0, Condition.always());
  }

  @Override
  public String label(int value) {
    return Boolean.toString(value != 0);
  }
}
