package dev.replan.planning;

/** Hands out the bits of a packed state, so that no fact straddles two words. */
final class Layout {
  private int facts;
  private long bits;

  int facts() {
    return facts;
  }

  int words() {
    return (int) Math.max(1, (bits + Long.SIZE - 1) / Long.SIZE);
  }

  /** Returns the index of a whole fresh word. */
  int reserveWord() {
    int word = (int) ((bits + Long.SIZE - 1) / Long.SIZE);
    bits = (word + 1L) * Long.SIZE;
    return word;
  }

  /** Returns the position of the first of {@code width} fresh bits. */
  long reserve(int width) {
    long left = Long.SIZE - bits % Long.SIZE;
    long position = width > left ? bits + left : bits;
    bits = position + width;
    facts++;
    return position;
  }
}
