package dev.replan.worlds.optimal;

import java.util.Arrays;

/** The best option of each moment by the ticks left, kept only where it changes. */
final class Timetable {
  /** No option has any chance. */
  static final int NONE = -1;

  private static final int MOST_ENTRIES = 30_000_000;

  // An entry is three numbers. It points to the same moment's entry for less time.
  private static final int FROM = 0;
  private static final int OPTION = 1;
  private static final int EARLIER = 2;
  private static final int WIDTH = 3;

  private final int[] newest;
  private int[] entries = {0, NONE, 0};
  private int length = WIDTH;

  Timetable(int moments) {
    newest = new int[moments];
  }

  /** Sets the option from so many ticks left upwards, which must be more than in earlier calls. */
  void add(int moment, int left, int option) {
    if (length == WIDTH * MOST_ENTRIES) {
      throw Moves.past(MOST_ENTRIES, "entries in its policy");
    }
    if (length == entries.length) {
      entries = Arrays.copyOf(entries, Math.min(2 * length, WIDTH * MOST_ENTRIES));
    }
    entries[length + FROM] = left;
    entries[length + OPTION] = option;
    entries[length + EARLIER] = newest[moment];
    newest[moment] = length;
    length += WIDTH;
  }

  int latest(int moment) {
    return entries[newest[moment] + OPTION];
  }

  int option(int moment, long left) {
    int entry = newest[moment];
    while (entry > 0 && entries[entry + FROM] > left) {
      entry = entries[entry + EARLIER];
    }
    return entries[entry + OPTION];
  }
}
