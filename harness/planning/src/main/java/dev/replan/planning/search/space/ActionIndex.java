package dev.replan.planning.search.space;

import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import java.util.Arrays;

/**
 * Finds the actions that may apply in a state. Each is filed under the rarest flag that it needs,
 * and a flag with many actions has a tree that tests their further flags once for all.
 */
final class ActionIndex {
  /** So few actions are tested sooner than looked up. */
  static final int MAX_UNSPLIT = 8;

  /** Bounds the recursion. */
  private static final int MAX_DEPTH = 16;

  private static final int NO_FLAG = Integer.MAX_VALUE;

  /**
   * Trees in preorder. An entry is an action, or the complement of a flag followed by the place
   * where that flag's subtree ends.
   */
  private final int[] code;

  /** Where each flag's tree begins. The last is for the actions that are filed under none. */
  private final int[] start;

  private final long[] indexed;

  /** Takes for each action the flags that it needs, the rarest first. */
  ActionIndex(int[][] needs, int flags) {
    int[] keys = new int[needs.length];

    Arrays.setAll(keys, action -> needs[action].length == 0 ? flags : needs[action][0]);
    Rows byFlag = Rows.byKey(keys, flags + 1);
    indexed = byFlag.occupied(flags);
    start = new int[flags + 2];
    IntList out = new IntList();
    for (int flag = 0; flag <= flags; flag++) {
      write(needs, byFlag.items, byFlag.start[flag], byFlag.start[flag + 1], 1, out);
      start[flag + 1] = out.size();
    }
    code = out.toArray();
  }

  /** Writes the tree of some actions that agree in their first {@code depth} flags. */
  private static void write(
      int[][] needs, int[] actions, int from, int to, int depth, IntList out) {
    if (to - from <= MAX_UNSPLIT || depth == MAX_DEPTH) {
      for (int i = from; i < to; i++) {
        out.add(actions[i]);
      }
      return;
    }
    long[] sorted = new long[to - from];
    for (int i = from; i < to; i++) {
      sorted[i - from] = (long) flag(needs[actions[i]], depth) << Integer.SIZE | actions[i];
    }
    Arrays.sort(sorted);
    for (int i = from; i < to; i++) {
      actions[i] = (int) sorted[i - from];
    }
    for (int first = from; first < to; ) {
      int flag = flag(needs[actions[first]], depth);
      int end = first + 1;
      while (end < to && flag(needs[actions[end]], depth) == flag) {
        end++;
      }
      if (flag == NO_FLAG) {
        write(needs, actions, first, end, MAX_DEPTH, out);
      } else {
        out.add(~flag);
        int skip = out.size();
        out.add(0);
        write(needs, actions, first, end, depth + 1, out);
        out.set(skip, out.size());
      }
      first = end;
    }
  }

  private static int flag(int[] needs, int depth) {
    return depth < needs.length ? needs[depth] : NO_FLAG;
  }

  /** Appends at least the actions that apply, and returns how many entries it looked at. */
  int list(long[] state, IntList out) {
    int looks = walk(start.length - 2, state, out);
    for (int word = 0; word < indexed.length; word++) {
      for (long rest = indexed[word] & state[word]; rest != 0; rest &= rest - 1) {
        looks += walk(word * Long.SIZE + Long.numberOfTrailingZeros(rest), state, out);
      }
    }
    return looks;
  }

  private int walk(int tree, long[] state, IntList out) {
    int looks = 1;
    for (int at = start[tree]; at < start[tree + 1]; looks++) {
      int entry = code[at];
      if (entry >= 0) {
        out.add(entry);
        at++;
      } else {
        at = Bits.get(state, ~entry) ? at + 2 : code[at + 1];
      }
    }
    return looks;
  }
}
