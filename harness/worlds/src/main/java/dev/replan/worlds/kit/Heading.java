package dev.replan.worlds.kit;

import java.util.List;

/** A step to one of the four neighbouring cells. */
public enum Heading {
  NORTH(0, -1),
  EAST(1, 0),
  SOUTH(0, 1),
  WEST(-1, 0);

  static final List<Heading> ALL = List.of(values());

  final int columns;
  final int rows;

  Heading(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
  }
}
