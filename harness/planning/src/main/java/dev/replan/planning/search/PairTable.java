package dev.replan.planning.search;

import java.util.stream.IntStream;

/**
 * The operators that need one or two atoms, unrolled for {@link Exploration}: under each atom that
 * an operator needs there is an entry for each atom that it adds.
 */
final class PairTable {
  /** The entries of atom {@code a} run from {@code start[a]} to {@code start[a + 1]}. */
  final int[] start;

  /** The other atom that the entry's operator needs. */
  final int[] other;

  final int[] added;

  /** The operator's price in the upper half, and its number in the lower. */
  final long[] offer;

  private final Rows needs;
  private final boolean enabled;

  /** A table that is not {@code enabled} holds no operator. */
  PairTable(Relaxation relaxation, int[] prices, boolean enabled) {
    this.needs = relaxation.needs;
    this.enabled = enabled;
    Rows users = needs.inverse(relaxation.atoms);
    IntList operators = new IntList();
    IntList others = new IntList();
    IntList adds = new IntList();
    start = new int[relaxation.atoms + 1];
    for (int atom = 0; atom < relaxation.atoms; atom++) {
      for (int operator : users.row(atom)) {
        if (holds(operator)) {
          int[] pair = needs.row(operator);
          int partner = pair.length == 1 ? relaxation.always : pair[pair[0] == atom ? 1 : 0];
          for (int add : relaxation.adds.row(operator)) {
            operators.add(operator);
            others.add(partner);
            adds.add(add);
          }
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

  boolean holdsAll() {
    return IntStream.range(0, needs.count()).allMatch(this::holds);
  }

  boolean holds(int operator) {
    return enabled && needs.length(operator) <= 2;
  }
}
