package dev.replan.worlds.optimal;

import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.worlds.Odds.InexactException;
import dev.replan.worlds.kit.Draws;
import java.util.Arrays;
import java.util.OptionalInt;

/** Numbers moments from 1 on, and keeps them packed. Once it is filled, threads may share it. */
final class MarkovStateTable {
  static final int MOST_STATES = 2_000_000;

  /** The number of every moment at which the goal holds, and of none that is stored. */
  static final int WON = 0;

  private static final int MOST_WORDS = 1 << 26;

  private final int width;
  private final long[] scratch;
  private long[] words;
  private int[] slots = new int[64];
  private int size = 1;

  MarkovStateTable(StateView example) {
    width = example.wordCount() + MarkovState.EXTRA_WORDS;
    scratch = new long[width];
    words = new long[width * slots.length / 2];
  }

  int size() {
    return size;
  }

  MarkovState get(int number, MutableState into) {
    return MarkovState.unpack(words, number * width, into);
  }

  OptionalInt find(MarkovState moment) {
    long[] key = new long[width];
    moment.pack(key);
    int number = slots[slot(key, 0)];
    return number == WON ? OptionalInt.empty() : OptionalInt.of(number);
  }

  int add(MarkovState moment) {
    moment.pack(scratch);
    int slot = slot(scratch, 0);
    if (slots[slot] != WON) {
      return slots[slot];
    }
    if (size > MOST_STATES) {
      throw Moves.past(MOST_STATES, "states");
    }
    System.arraycopy(scratch, 0, words, size * width, width);
    slots[slot] = size++;
    if (size * 2 == slots.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    if ((long) words.length * 2 > MOST_WORDS) {
      throw new InexactException("its states take more than the limit of 512 MB");
    }
    words = Arrays.copyOf(words, words.length * 2);
    slots = new int[slots.length * 2];
    for (int number = 1; number < size; number++) {
      slots[slot(words, number * width)] = number;
    }
  }

  /** Returns where a key is, or else the free slot where it belongs. */
  private int slot(long[] source, int offset) {
    long hash = 0;
    for (int i = 0; i < width; i++) {
      hash = Draws.derive(hash, source[offset + i]);
    }
    int slot = (int) hash & (slots.length - 1);
    while (slots[slot] != WON && !holds(slots[slot], source, offset)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean holds(int number, long[] source, int offset) {
    return Arrays.equals(
        words, number * width, (number + 1) * width, source, offset, offset + width);
  }
}
