package dev.replan.planning;

import java.util.List;

/** A fact whose value is one constant of an enum. */
public final class EnumFact<E extends Enum<E>> extends Fact {
  private final List<E> values;

  EnumFact(String name, List<E> values, Layout layout) {
    super(name, 0, values.size() - 1, layout);
    this.values = values;
  }

  /** Returns the constants, each at the position of its value. */
  public List<E> values() {
    return values;
  }

  public Condition is(E value) {
    return new Comparison(this, Comparison.Relation.EQUAL, encode(value));
  }

  public Condition isNot(E value) {
    return new Comparison(this, Comparison.Relation.NOT_EQUAL, encode(value));
  }

  public Effect set(E value) {
    return new Effect(this, Effect.Kind.SET, encode(value), Condition.always());
  }

  @Override
  public String label(int value) {
    return values.get(value).name();
  }

  @SuppressWarnings("EnumOrdinal") // The number never outlives the process.
  int encode(E value) {
    return value.ordinal();
  }
}
