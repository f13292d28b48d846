package dev.replan.planning;

/**
 * A state variable with a bounded whole-number value. {@link TaskBuilder} makes facts, and each
 * belongs to the builder that made it.
 *
 * <p>A state packs its facts into 64-bit words in the order of their declaration. In a task with
 * only boolean facts, fact {@code i} is therefore bit {@code i % 64} of word {@code i / 64}.
 */
public abstract sealed class Fact permits BoolFact, EnumFact, IntFact {
  private final String name;
  private final int min;
  private final int max;
  private final int index;
  private final int word;
  private final int shift;
  private final long mask;

  Fact(String name, int min, int max, Layout layout) {
    this.name = name;
    this.min = min;
    this.max = max;
    int width = Math.max(1, Long.SIZE - Long.numberOfLeadingZeros((long) max - min));
    this.index = layout.facts();
    long position = layout.reserve(width);
    this.word = (int) (position / Long.SIZE);
    this.shift = (int) (position % Long.SIZE);
    this.mask = (1L << width) - 1;
  }

  /** Returns the name, which is unique in the task. Arguments follow spaces: {@code at a1}. */
  public final String name() {
    return name;
  }

  /** Returns the position in {@link Task#facts()}. */
  public final int index() {
    return index;
  }

  /** Returns the lowest value. False is 0, and an enum constant is its ordinal. */
  public final int min() {
    return min;
  }

  /** Returns the highest value. */
  public final int max() {
    return max;
  }

  /** Returns a value as a person would write it. */
  public abstract String label(int value);

  /** Reads this fact from the words of a packed state. */
  public final int read(long[] words) {
    return (int) ((words[word] >>> shift & mask) + min);
  }

  /** Writes a value between {@link #min()} and {@link #max()} to the words of a packed state. */
  public final void write(long[] words, int value) {
    words[word] = (words[word] & ~(mask << shift)) | (((long) value - min) << shift);
  }

  final int checked(int value) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          name + " ranges from " + min + " to " + max + " and cannot be " + value);
    }
    return value;
  }

  @Override
  public final String toString() {
    return name;
  }
}
