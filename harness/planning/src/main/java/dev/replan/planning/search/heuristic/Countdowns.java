package dev.replan.planning.search.heuristic;

import dev.replan.planning.search.ints.IntList;
import dev.replan.planning.search.ints.Rows;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The counters with which an exploration finds out when an operator has all that it needs. Ground
 * operators of one schema need much the same, so what several of them share has a counter of its
 * own, which counts as one need of each. It is immutable.
 */
final class Countdowns {
  static final int SHARED = -1;

  /** Fewer operators than this gain nothing from a shared counter. */
  private static final int LEAST_SHARERS = 3;

  /** Bounds the recursion. */
  private static final int MAX_DEPTH = 32;

  /** For each counter its operator, or {@link #SHARED}. */
  final int[] operatorOf;

  final int[] counterOf;

  /** For each counter, how many atoms and shared counters it waits for. */
  final int[] waits;

  /** For each atom, the counters that wait for it. */
  final Rows users;

  /** For an operator's counter the atoms that it adds; for a shared one the counters that wait. */
  final Rows targets;

  final long[] usedAtoms;

  Countdowns(Relaxation relaxation) {
    Builder builder = new Builder(relaxation);
    int[] operators = IntStream.range(0, relaxation.operators()).toArray();
    builder.split(operators, 0, operators.length, 0, 0, SHARED);
    operatorOf = builder.operators.toArray();
    counterOf = new int[operators.length];
    waits = new int[operatorOf.length];
    Rows ownAtoms = builder.atoms.build();
    users = ownAtoms.inverse(relaxation.atoms);
    usedAtoms = users.occupied(relaxation.atoms);
    int[] parents = builder.parents.toArray();
    Arrays.setAll(parents, counter -> parents[counter] + 1);
    Rows children = Rows.byKey(parents, parents.length + 1);
    Rows.Builder out = new Rows.Builder();
    for (int counter = 0; counter < waits.length; counter++) {
      waits[counter] = ownAtoms.length(counter) + (parents[counter] == 0 ? 0 : 1);
      int operator = operatorOf[counter];
      if (operator == SHARED) {
        out.addRow(children, counter + 1);
      } else {
        counterOf[operator] = counter;
        out.addRow(relaxation.adds, operator);
      }
    }
    targets = out.build();
  }

  /** Sorts the operators into a tree by what they need, the most widely needed atoms first. */
  private static final class Builder {
    final IntList operators = new IntList();
    final IntList parents = new IntList();
    final Rows.Builder atoms = new Rows.Builder();
    private final Rows needs;

    /** The atoms from the most to the least needed, and each operator's needs as places in that. */
    private final int[] byDemand;

    private final int[] places;

    Builder(Relaxation relaxation) {
      needs = relaxation.needs;
      long[] ranking = new long[relaxation.atoms];
      Arrays.setAll(ranking, atom -> atom);
      for (int atom : needs.items) {
        ranking[atom] -= 1L << Integer.SIZE;
      }
      Arrays.sort(ranking);
      byDemand = new int[ranking.length];
      int[] placeOf = new int[ranking.length];
      for (int place = 0; place < ranking.length; place++) {
        byDemand[place] = (int) ranking[place];
        placeOf[byDemand[place]] = place;
      }
      places = new int[needs.items.length];
      Arrays.setAll(places, i -> placeOf[needs.items[i]]);
      for (int operator = 0; operator < needs.count(); operator++) {
        Arrays.sort(places, needs.start[operator], needs.start[operator + 1]);
      }
    }

    /**
     * Makes the counters of operators that agree in their first {@code depth} needs, of which the
     * first {@code counted} are those of the counter {@code parent}.
     */
    void split(int[] group, int from, int to, int depth, int counted, int parent) {
      if (to - from < LEAST_SHARERS || depth == MAX_DEPTH) {
        finish(group, from, to, counted, parent);
        return;
      }
      sort(group, from, to, depth);
      int shared = depth - counted + (parent == SHARED ? 0 : 1);
      boolean forks = place(group[from], depth) != place(group[to - 1], depth);
      if (shared >= 2 && (forks || place(group[from], depth) < 0)) {
        parent = add(SHARED, group[from], counted, depth, parent);
        counted = depth;
      }
      for (int first = from; first < to; ) {
        int place = place(group[first], depth);
        int end = first + 1;
        while (end < to && place(group[end], depth) == place) {
          end++;
        }
        if (place < 0) {
          finish(group, first, end, counted, parent);
        } else {
          split(group, first, end, depth + 1, counted, parent);
        }
        first = end;
      }
    }

    private void sort(int[] group, int from, int to, int depth) {
      long[] keys = new long[to - from];
      for (int i = from; i < to; i++) {
        keys[i - from] = (long) place(group[i], depth) << Integer.SIZE | group[i];
      }
      Arrays.sort(keys);
      for (int i = from; i < to; i++) {
        group[i] = (int) keys[i - from];
      }
    }

    private int place(int operator, int depth) {
      return depth < needs.length(operator) ? places[needs.start[operator] + depth] : -1;
    }

    private void finish(int[] group, int from, int to, int counted, int parent) {
      for (int i = from; i < to; i++) {
        add(group[i], group[i], counted, needs.length(group[i]), parent);
      }
    }

    /** Adds a counter for a stretch of an operator's needs. */
    private int add(int owner, int operator, int from, int to, int parent) {
      for (int depth = from; depth < to; depth++) {
        atoms.add(byDemand[place(operator, depth)]);
      }
      atoms.endRow();
      parents.add(parent);
      operators.add(owner);
      return operators.size() - 1;
    }
  }
}
