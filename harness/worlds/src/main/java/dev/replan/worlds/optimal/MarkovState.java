package dev.replan.worlds.optimal;

import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;

/**
 * All that the future depends on, besides the time left. Times are ticks from now.
 *
 * @param toChange 0 in a world that stands still
 * @param action the index of the one under way, which counts only while {@code toEffect} is not 0
 * @param toReady 0 if the agent can choose now
 */
record MarkovState(StateView state, int toChange, int action, int toEffect, int toReady) {
  /** How many words the numbers take in the packed form, after the state's own. */
  static final int EXTRA_WORDS = 2;

  void pack(long[] words) {
    state.copyWords(words, 0);
    words[state.wordCount()] = (long) toChange << 32 | action;
    words[state.wordCount() + 1] = (long) toEffect << 32 | toReady;
  }

  static MarkovState unpack(long[] words, int offset, MutableState into) {
    into.loadWords(words, offset);
    long first = words[offset + into.wordCount()];
    long second = words[offset + into.wordCount() + 1];
    return new MarkovState(
        into, (int) (first >> 32), (int) first, (int) (second >> 32), (int) second);
  }
}
