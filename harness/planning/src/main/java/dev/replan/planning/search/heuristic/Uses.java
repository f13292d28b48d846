package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;

/**
 * What each atom is of use for: an entry for each operator that needs it and each atom that this
 * adds. Where operators need little, that is read sooner than their needs are counted down.
 */
final class Uses {
  /** The entries of atom {@code a} run from {@code start[a]} to {@code start[a + 1]}. */
  final int[] start;

  /** Another atom that the entry's operator needs, or the one that is always true. */
  final int[] other;

  final int[] added;

  /** The operator's price in the upper half, and its number in the lower. */
  final long[] offer;

  /** The atoms that need a turn even if the state has them: each operator's rarest need. */
  final long[] triggers;

  private final Rows needs;

  Uses(Relaxation relaxation, int[] prices) {
    needs = relaxation.needs;
    Rows users = needs.inverse(relaxation.atoms);
    IntList operators = new IntList();
    IntList others = new IntList();
    IntList adds = new IntList();
    start = new int[relaxation.atoms + 1];
    triggers = relaxation.newAtomSet();
    for (int atom = 0; atom < relaxation.atoms; atom++) {
      for (int operator : users.row(atom)) {
        int rarest = needs.items[needs.start[operator]];
        int last = needs.items[needs.start[operator + 1] - 1];
        Bits.set(triggers, rarest);
        int partner = rarest == last ? relaxation.always : rarest == atom ? last : rarest;
        for (int add : relaxation.adds.row(operator)) {
          operators.add(operator);
          others.add(partner);
          adds.add(add);
        }
      }
      start[atom + 1] = operators.size();
    }
    other = others.toArray();
    added = adds.toArray();
    offer = new long[operators.size()];
    for (int i = 0; i < offer.length; i++) {
      offer[i] = ((long) prices[operators.get(i)] << Integer.SIZE) | operators.get(i);
    }
  }

  /** Returns how many entries a relaxation would have. */
  static long count(Relaxation relaxation) {
    long count = 0;
    for (int operator = 0; operator < relaxation.operators(); operator++) {
      count += (long) relaxation.needs.length(operator) * relaxation.adds.length(operator);
    }
    return count;
  }

  void setPrice(int operator, int price) {
    for (int atom : needs.row(operator)) {
      for (int i = start[atom]; i < start[atom + 1]; i++) {
        if ((int) offer[i] == operator) {
          offer[i] = ((long) price << Integer.SIZE) | operator;
        }
      }
    }
  }
}
