package dev.replan.planning;

/**
 * A state that changes in place, for simulators and searches. In a task with {@link Rule}s, call
 * {@link Task#derive} after changing it.
 */
public final class MutableState extends StateView {
  MutableState(long[] words) {
    super(words);
  }

  public MutableState set(BoolFact fact, boolean value) {
    fact.write(words, value ? 1 : 0);
    return this;
  }

  public MutableState set(IntFact fact, int value) {
    return setValue(fact, value);
  }

  public <E extends Enum<E>> MutableState set(EnumFact<E> fact, E value) {
    fact.write(words, fact.encode(value));
    return this;
  }

  public MutableState set(Quantity quantity, double value) {
    quantity.write(words, value);
    return this;
  }

  /** Sets any fact to a number within its bounds; see {@link Fact#min()}. */
  public MutableState setValue(Fact fact, int value) {
    fact.write(words, fact.checked(value));
    return this;
  }

  /** Takes every value from another state of the same task. */
  public void load(StateView other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
  }

  /** Takes every value from a packed state that starts at {@code offset}. */
  public void loadWords(long[] source, int offset) {
    System.arraycopy(source, offset, words, 0, words.length);
  }

  @Override
  public State snapshot() {
    return new State(words.clone());
  }
}
