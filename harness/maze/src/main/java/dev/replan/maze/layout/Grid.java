package dev.replan.maze.layout;

import dev.replan.config.Names;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rectangle of rooms, numbered row by row from the north-west, and the names of its parts. A
 * parser throws an {@link IllegalArgumentException} whose message is fit for the user.
 */
public record Grid(int columns, int rows) {
  /** The most rooms along one side. */
  public static final int MAX_SIDE = 200;

  /** Stands for the room beyond the outer wall. */
  public static final int OUTSIDE = -1;

  private static final int LETTERS = 26;
  private static final Pattern SIZE = Pattern.compile("(\\d+)\\s*[xX\u00d7]\\s*(\\d+)");
  private static final Pattern ROOM = Pattern.compile("([A-Z]{1,4})(\\d{1,6})");

  public Grid {
    if (columns < 1 || rows < 1 || columns > MAX_SIDE || rows > MAX_SIDE) {
      throw new IllegalArgumentException(
          "each side must have between 1 and " + MAX_SIDE + " rooms");
    }
  }

  public static Grid parse(String text) {
    Matcher match = SIZE.matcher(text.strip());
    if (!match.matches()) {
      throw new IllegalArgumentException(
          "expected columns x rows, such as 5x5, but found " + Names.quote(text));
    }
    return new Grid(side(match.group(1)), side(match.group(2)));
  }

  private static int side(String digits) {
    return (int) Math.min(Double.parseDouble(digits), MAX_SIDE + 1);
  }

  public int rooms() {
    return columns * rows;
  }

  /** Counts the corridors of the full grid. */
  public int corridors() {
    return 2 * rooms() - columns - rows;
  }

  public int column(int room) {
    return room % columns;
  }

  public int row(int room) {
    return room / columns;
  }

  /** Returns the room on one side of another, or {@link #OUTSIDE}. */
  public int neighbour(int room, Side side) {
    int column = column(room) + side.dx();
    int row = row(room) + side.dy();
    return column < 0 || row < 0 || column >= columns || row >= rows
        ? OUTSIDE
        : row * columns + column;
  }

  /** Returns the number of moves between two rooms when every door is open. */
  public int distance(int a, int b) {
    return Math.abs(column(a) - column(b)) + Math.abs(row(a) - row(b));
  }

  public static String columnName(int column) {
    String last = String.valueOf((char) ('A' + column % LETTERS));
    return column < LETTERS ? last : columnName(column / LETTERS - 1) + last;
  }

  public String name(int room) {
    return columnName(column(room)) + (row(room) + 1);
  }

  public String name(Door door) {
    return name(door.first()) + "-" + name(door.second());
  }

  public int parseRoom(String text) {
    Matcher match = ROOM.matcher(text.strip().toUpperCase(Locale.ROOT));
    if (!match.matches()) {
      throw new IllegalArgumentException(
          "expected a room such as A1, but found " + Names.quote(text));
    }
    int column = match.group(1).chars().reduce(0, (sum, c) -> sum * LETTERS + c - 'A' + 1) - 1;
    int row = Integer.parseInt(match.group(2)) - 1;
    if (column >= columns || row < 0 || row >= rows) {
      throw new IllegalArgumentException(
          "room "
              + match.group()
              + " is outside the "
              + this
              + " map, which ends at "
              + name(rooms() - 1));
    }
    return row * columns + column;
  }

  public Door parseDoor(String text) {
    String[] ends = text.split("\\p{Pd}", -1);
    if (ends.length != 2) {
      throw new IllegalArgumentException(
          "expected a door such as A1-B1, but found " + Names.quote(text));
    }
    int a = parseRoom(ends[0]);
    int b = parseRoom(ends[1]);
    if (distance(a, b) != 1) {
      throw new IllegalArgumentException(
          "there is no door " + name(a) + "-" + name(b) + ", as those rooms are not neighbours");
    }
    return Door.between(a, b);
  }

  @Override
  public String toString() {
    return columns + "x" + rows;
  }
}
