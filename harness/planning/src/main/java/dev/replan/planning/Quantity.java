package dev.replan.planning;

/**
 * A state variable with a real value and no bounds: a numeric fluent of PDDL. It takes one word of
 * a packed state. NaN stands for no value. A game that counts things uses an {@link IntFact}.
 */
public final class Quantity {
  private final String name;
  private final int index;
  private final int word;

  Quantity(String name, int index, Layout layout) {
    this.name = name;
    this.index = index;
    this.word = layout.reserveWord();
  }

  /** Returns the name, which is unique among a task's quantities: {@code fuel plane1}. */
  public String name() {
    return name;
  }

  /** Returns the position in {@link Task#quantities()}. */
  public int index() {
    return index;
  }

  public double read(long[] words) {
    return Double.longBitsToDouble(words[word]);
  }

  /** Equal values get equal bits, so that states can be compared as words. */
  public void write(long[] words, double value) {
    words[word] = Double.doubleToLongBits(value + 0.0);
  }

  @Override
  public String toString() {
    return name;
  }
}
