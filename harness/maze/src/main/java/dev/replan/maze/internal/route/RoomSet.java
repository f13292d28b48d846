package dev.replan.maze.internal.route;

import dev.replan.maze.layout.Grid;

/**
 * A set of rooms in 256 bits. Rooms a multiple of 16 rows and columns apart share a bit, so on a
 * larger map a set may hold rooms that were never added.
 */
record RoomSet(long a, long b, long c, long d) {
  static final RoomSet EMPTY = new RoomSet(0, 0, 0, 0);

  private static final int SIDE = 16;

  static RoomSet of(Grid grid, int room) {
    int index = grid.row(room) % SIDE * SIDE + grid.column(room) % SIDE;
    int word = index / Long.SIZE;
    long bit = 1L << (index % Long.SIZE);
    return new RoomSet(
        word == 0 ? bit : 0, word == 1 ? bit : 0, word == 2 ? bit : 0, word == 3 ? bit : 0);
  }

  RoomSet plus(RoomSet other) {
    return new RoomSet(a | other.a, b | other.b, c | other.c, d | other.d);
  }

  RoomSet minus(RoomSet other) {
    return new RoomSet(a & ~other.a, b & ~other.b, c & ~other.c, d & ~other.d);
  }

  boolean meets(RoomSet other) {
    return ((a & other.a) | (b & other.b) | (c & other.c) | (d & other.d)) != 0;
  }
}
