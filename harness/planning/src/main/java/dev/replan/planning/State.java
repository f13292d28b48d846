package dev.replan.planning;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable value for every fact of a task. */
public final class State extends StateView {
  State(long[] words) {
    super(words);
  }

  @Override
  public State snapshot() {
    return this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State that && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long word : words) {
      hash = Long.rotateLeft((hash + word) * 0x9E3779B97F4A7C15L, 29);
    }
    return Long.hashCode(hash);
  }
}
