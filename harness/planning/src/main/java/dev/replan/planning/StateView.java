package dev.replan.planning;

import java.util.Arrays;

/** The value of every fact of a task, for reading. */
public abstract sealed class StateView permits State, MutableState {
  final long[] words;

  StateView(long[] words) {
    this.words = words;
  }

  public final boolean get(BoolFact fact) {
    return fact.read(words) != 0;
  }

  public final int get(IntFact fact) {
    return fact.read(words);
  }

  public final <E extends Enum<E>> E get(EnumFact<E> fact) {
    return fact.values().get(fact.read(words));
  }

  /** Returns NaN if the quantity has no value. */
  public final double get(Quantity quantity) {
    return quantity.read(words);
  }

  /** Returns any fact's value as a number; see {@link Fact#min()}. */
  public final int value(Fact fact) {
    return fact.read(words);
  }

  /** Returns the length of the packed form, in 64-bit words. */
  public final int wordCount() {
    return words.length;
  }

  /** Copies the packed form into an array, from {@code offset} on. */
  public final void copyWords(long[] target, int offset) {
    System.arraycopy(words, 0, target, offset, words.length);
  }

  /** Returns whether another state of the same task has the same values. */
  public final boolean sameAs(StateView other) {
    return Arrays.equals(words, other.words);
  }

  /** Returns these values as they are now. */
  public abstract State snapshot();

  public final MutableState mutableCopy() {
    return new MutableState(words.clone());
  }
}
