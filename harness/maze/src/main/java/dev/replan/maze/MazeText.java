package dev.replan.maze;

import dev.replan.config.Names;
import dev.replan.maze.layout.Button;
import dev.replan.maze.layout.Door;
import dev.replan.maze.layout.Grid;
import dev.replan.maze.layout.Maze;
import dev.replan.maze.layout.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Draws a map in plain characters, and lists what its buttons do. */
public final class MazeText {
  private static final int MARGIN = 4;
  private static final int ROOM_WIDTH = 6;
  private static final int ROOM_HEIGHT = 4;

  private final Maze maze;
  private final Grid grid;
  private final char[][] canvas;

  private MazeText(Maze maze) {
    this.maze = maze;
    this.grid = maze.grid();
    this.canvas = new char[grid.rows() * ROOM_HEIGHT + 2][MARGIN + grid.columns() * ROOM_WIDTH + 1];
    Arrays.stream(canvas).forEach(line -> Arrays.fill(line, ' '));
  }

  public static String draw(Maze maze) {
    StringBuilder out = new StringBuilder(new MazeText(maze).picture());
    out.append("\nS start   G goal   # closed door   o button\n");
    if (!maze.buttons().isEmpty()) {
      out.append('\n');
    }
    maze.buttons().forEach(button -> out.append(describe(maze.grid(), button)).append('\n'));
    return out.toString();
  }

  /** Returns, for example, "A2 east: opens A2-B2; closes A1-A2". */
  static String describe(Grid grid, Button button) {
    List<String> effects = new ArrayList<>();
    if (!button.opens().isEmpty()) {
      effects.add("opens " + names(grid, button.opens()));
    }
    if (!button.closes().isEmpty()) {
      effects.add("closes " + names(grid, button.closes()));
    }
    return grid.name(button.room())
        + " "
        + Names.of(button.side())
        + ": "
        + String.join("; ", effects);
  }

  private static String names(Grid grid, List<Door> doors) {
    return doors.stream().map(grid::name).collect(Collectors.joining(", "));
  }

  private String picture() {
    for (int room = 0; room < grid.rooms(); room++) {
      write(x(room), 0, Grid.columnName(grid.column(room)));
      write(0, y(room), Integer.toString(grid.row(room) + 1));
      for (Side side : Side.ALL) {
        drawSide(room, side);
      }
    }
    for (Button button : maze.buttons()) {
      write(x(button.room()) + 2 * button.side().dx(), y(button.room()) + button.side().dy(), "o");
    }
    write(x(maze.start()), y(maze.start()), "S");
    write(x(maze.goal()), y(maze.goal()), "G");
    return Arrays.stream(canvas)
        .map(line -> new String(line).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  private void drawSide(int room, Side side) {
    int other = maze.through(room, side);
    boolean upright = side.dx() != 0;
    String wall = upright ? "|" : "-";
    String middle =
        other == Grid.OUTSIDE ? wall : maze.open().contains(Door.between(room, other)) ? " " : "#";
    int x = x(room) + side.dx() * ROOM_WIDTH / 2;
    int y = y(room) + side.dy() * ROOM_HEIGHT / 2;
    if (upright) {
      write(x, y - 1, wall);
      write(x, y, middle);
      write(x, y + 1, wall);
    } else {
      write(x - ROOM_WIDTH / 2, y, "+-" + middle.repeat(3) + "-+");
    }
  }

  private int x(int room) {
    return MARGIN + grid.column(room) * ROOM_WIDTH + ROOM_WIDTH / 2;
  }

  private int y(int room) {
    return 1 + grid.row(room) * ROOM_HEIGHT + ROOM_HEIGHT / 2;
  }

  private void write(int x, int y, String text) {
    text.getChars(0, text.length(), canvas[y], x);
  }
}
