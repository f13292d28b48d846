package dev.replan.maze.layout;

import java.util.List;

/** A wall of a room. */
public enum Side {
  NORTH(0, -1),
  EAST(1, 0),
  SOUTH(0, 1),
  WEST(-1, 0);

  public static final List<Side> ALL = List.of(values());

  private final int dx;
  private final int dy;

  Side(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public int dx() {
    return dx;
  }

  public int dy() {
    return dy;
  }
}
