package dev.replan.planning.search;

import java.util.HashMap;
import java.util.Map;

/**
 * Ranks a state by whether it is the first of its group to have some atom, or some pair of atoms
 * (Lipovetzky and Geffner 2017).
 */
final class Novelty {
  /** A group's table of pairs takes 512 bytes times the square of this; larger tasks do without. */
  private static final int MAX_WORDS_FOR_PAIRS = 24;

  private final int words;
  private final boolean pairs;

  /** For each group the atoms seen, and after them, for each atom, those seen with it. */
  private final Map<Integer, long[]> tables = new HashMap<>();

  private final IntList members = new IntList();

  Novelty(int words) {
    this.words = words;
    pairs = words <= MAX_WORDS_FOR_PAIRS;
  }

  /** Records a state. Returns 0 if it has a new atom, 1 if it has a new pair, and otherwise 2. */
  int rank(int group, long[] atoms) {
    long[] table = tables.computeIfAbsent(group, key -> new long[tableLength()]);
    boolean newAtom = merge(atoms, table, 0);
    boolean newPair = false;
    if (pairs) {
      members.clear();
      Bits.listCommon(atoms, atoms, members);
      for (int i = 0; i < members.size(); i++) {
        newPair |= merge(atoms, table, (1 + members.get(i)) * words);
      }
    }
    return newAtom ? 0 : newPair ? 1 : 2;
  }

  long bytes() {
    return (long) tables.size() * tableLength() * Long.BYTES;
  }

  private int tableLength() {
    return pairs ? (1 + words * Long.SIZE) * words : words;
  }

  private static boolean merge(long[] atoms, long[] table, int offset) {
    long fresh = 0;
    for (int word = 0; word < atoms.length; word++) {
      fresh |= atoms[word] & ~table[offset + word];
      table[offset + word] |= atoms[word];
    }
    return fresh != 0;
  }
}
