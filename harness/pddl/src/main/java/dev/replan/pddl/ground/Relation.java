package dev.replan.pddl.ground;

import dev.replan.pddl.lifted.Term;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A growing set of tuples of objects. Rows are numbered in the order of their arrival, so that what
 * is new since some moment is a range of numbers.
 */
final class Relation {
  static final int ABSENT = -1;
  private static final GrowingInts NO_ROWS = new GrowingInts();

  private final int arity;
  private final int objects;
  private final GrowingInts cells = new GrowingInts();
  private final int[] probe;
  private int size;

  /** Open addressing; an entry is a row's number plus one. */
  private int[] table = new int[4];

  /** For each column that was asked about, the rows that have each object there. */
  private final @Nullable GrowingInts[] @Nullable [] index;

  Relation(int arity, int objects) {
    this.arity = arity;
    this.objects = objects;
    this.probe = new int[arity];
    this.index = new GrowingInts[arity][];
  }

  int size() {
    return size;
  }

  int get(int row, int column) {
    return cells.get(row * arity + column);
  }

  List<Integer> tuple(int row) {
    return IntStream.range(0, arity).mapToObj(column -> get(row, column)).toList();
  }

  /** Returns the row that the terms name under a binding, or {@link #ABSENT}. */
  int find(List<? extends Term> terms, int[] binding) {
    load(terms, binding);
    return table[slotOfProbe()] - 1;
  }

  /** Adds the tuple that the terms name under a binding, and returns whether it is new. */
  boolean add(List<? extends Term> terms, int[] binding) {
    load(terms, binding);
    return addProbe();
  }

  void add(List<Integer> tuple) {
    for (int column = 0; column < arity; column++) {
      probe[column] = tuple.get(column);
    }
    addProbe();
  }

  /** Returns, in ascending order, the rows that have an object in a column. */
  GrowingInts rowsWith(int column, int object) {
    if (index[column] == null) {
      index[column] = new GrowingInts[objects];
      for (int row = 0; row < size; row++) {
        enter(row, column);
      }
    }
    GrowingInts rows = index[column][object];
    return rows == null ? NO_ROWS : rows;
  }

  /** Returns the rows in the order in which their objects were declared. */
  int[] sortedRows() {
    return IntStream.range(0, size).boxed().sorted(this::compare).mapToInt(row -> row).toArray();
  }

  private int compare(int first, int second) {
    int order = 0;
    for (int column = 0; column < arity && order == 0; column++) {
      order = Integer.compare(get(first, column), get(second, column));
    }
    return order;
  }

  /** Copies a row into the first slots of a binding. */
  void copy(int row, int[] binding) {
    for (int column = 0; column < arity; column++) {
      binding[column] = get(row, column);
    }
  }

  private void load(List<? extends Term> terms, int[] binding) {
    for (int column = 0; column < arity; column++) {
      probe[column] = terms.get(column).value(binding);
    }
  }

  private boolean addProbe() {
    int slot = slotOfProbe();
    if (table[slot] != 0) {
      return false;
    }
    for (int column = 0; column < arity; column++) {
      cells.add(probe[column]);
    }
    for (int column = 0; column < arity; column++) {
      enter(size, column);
    }
    table[slot] = ++size;
    if (size * 2 > table.length) {
      table = new int[table.length * 4];
      for (int row = 0; row < size; row++) {
        copy(row, probe);
        table[slotOfProbe()] = row + 1;
      }
    }
    return true;
  }

  private void enter(int row, int column) {
    GrowingInts[] byObject = index[column];
    if (byObject != null) {
      int object = get(row, column);
      if (byObject[object] == null) {
        byObject[object] = new GrowingInts();
      }
      byObject[object].add(row);
    }
  }

  /** Returns the slot that holds the probe, or the free one where it belongs. */
  private int slotOfProbe() {
    int hash = 0;
    for (int object : probe) {
      hash = Integer.rotateLeft((hash + object) * 0x9E3779B9, 13);
    }
    int mask = table.length - 1;
    int slot = (hash * 0x85EBCA6B) >>> Integer.numberOfLeadingZeros(mask);
    while (table[slot] != 0 && !isProbe(table[slot] - 1)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean isProbe(int row) {
    for (int column = 0; column < arity; column++) {
      if (get(row, column) != probe[column]) {
        return false;
      }
    }
    return true;
  }
}
