package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Term;
import java.util.List;

/** Terms that a {@link Join} matches against a range of a relation's rows, by default all. */
final class Pattern {
  final Relation relation;
  final List<? extends Term> terms;
  private int from;
  private int to = Integer.MAX_VALUE;

  Pattern(Relation relation, List<? extends Term> terms) {
    this.relation = relation;
    this.terms = terms;
  }

  void restrict(int firstRow, int endRow) {
    from = firstRow;
    to = endRow;
  }

  int firstRow() {
    return from;
  }

  int endRow() {
    return Math.min(to, relation.size());
  }

  boolean isBound(int[] binding) {
    for (int i = 0; i < terms.size(); i++) {
      if (terms.get(i).value(binding) == Term.UNBOUND) {
        return false;
      }
    }
    return true;
  }

  /** Tests a pattern that {@link #isBound}. */
  boolean matches(int[] binding) {
    int row = relation.find(terms, binding);
    return row >= from && row < to;
  }

  /** Returns the bound column that leaves the fewest rows to try, or -1 if none is bound. */
  int bestColumn(int[] binding) {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int column = 0; column < terms.size(); column++) {
      if (terms.get(column).value(binding) != Term.UNBOUND) {
        int count = candidates(column, binding);
        if (count < fewest) {
          fewest = count;
          best = column;
        }
      }
    }
    return best;
  }

  /** Counts the rows to try when going by a column, or by none if it is -1. */
  int candidates(int column, int[] binding) {
    if (column < 0) {
      return endRow() - from;
    }
    GrowingInts rows = rowsBy(column, binding);
    return rows.countBelow(to) - rows.countBelow(from);
  }

  GrowingInts rowsBy(int column, int[] binding) {
    return relation.rowsWith(column, terms.get(column).value(binding));
  }
}
