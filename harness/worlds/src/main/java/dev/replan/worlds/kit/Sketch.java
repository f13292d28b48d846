package dev.replan.worlds.kit;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A grid of characters to draw on. Cells are numbered row by row from the north-west. */
public final class Sketch {
  public static final char WALL = '#';
  public static final char FLOOR = '.';
  public static final char AGENT = '@';
  public static final int LONGEST_SIDE = 40;
  public static final int MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE;

  private static final int DRAWN_COLUMNS = 22;
  private static final int DRAWN_ROWS = 14;
  private static final int WALL_ATTEMPTS = 24;

  private final int columns;
  private final char[] cells;

  private Sketch(int columns, char[] cells) {
    this.columns = columns;
    this.cells = cells;
  }

  /** Reads a block of text or a list of rows, made of walls, floor and the given marks. */
  public static Sketch read(Setting map, String marks) {
    List<String> rows =
        map.items().stream().flatMap(item -> item.text().lines()).map(String::strip).toList();
    int columns = rows.isEmpty() ? 0 : rows.get(0).length();
    if (columns == 0 || columns > LONGEST_SIDE || rows.size() > LONGEST_SIDE) {
      throw map.error("a map has 1 to " + LONGEST_SIDE + " rows and columns");
    }
    String known = "" + WALL + FLOOR + marks;
    for (int i = 0; i < rows.size(); i++) {
      String row = rows.get(i);
      int stray = row.codePoints().filter(mark -> known.indexOf(mark) < 0).findFirst().orElse(-1);
      if (stray >= 0) {
        String mark = Names.quote(Character.toString(stray));
        throw map.error("row " + (i + 1) + " has " + mark + ", but a cell is one of " + known);
      }
      if (row.length() != columns) {
        throw map.error(
            "row " + (i + 1) + " has " + row.length() + " cells, but row 1 has " + columns);
      }
    }
    return new Sketch(columns, String.join("", rows).toCharArray());
  }

  /**
   * Draws a yard with short walls. No wall touches another or the edge, so none shuts a cell in.
   */
  public static Sketch yard(Draws draws) {
    char[] floor = new char[DRAWN_COLUMNS * DRAWN_ROWS];
    Arrays.fill(floor, FLOOR);
    Sketch yard = new Sketch(DRAWN_COLUMNS, floor);
    for (int i = 0; i < WALL_ATTEMPTS; i++) {
      int length = 2 + draws.nextInt(4);
      boolean across = draws.nextInt(2) == 0;
      int width = across ? length : 1;
      int height = across ? 1 : length;
      int west = 1 + draws.nextInt(DRAWN_COLUMNS - width - 1);
      int north = 1 + draws.nextInt(DRAWN_ROWS - height - 1);
      if (yard.block(west - 1, north - 1, width + 2, height + 2).allMatch(c -> floor[c] == FLOOR)) {
        yard.block(west, north, width, height).forEach(cell -> floor[cell] = WALL);
      }
    }
    return yard;
  }

  /** Puts a mark on so many cells of bare floor, chosen at random. */
  public Sketch scatter(char mark, int count, Draws draws) {
    return scatter(mark, count, 0, 1, draws);
  }

  /** Scatters a mark within a strip, whose sides are shares of the width from the west. */
  public Sketch scatter(char mark, int count, double from, double to, Draws draws) {
    int west = (int) (from * columns);
    for (int i = 0; i < count; i++) {
      int[] free =
          block(west, 0, (int) (to * columns) - west, rows())
              .filter(cell -> cells[cell] == FLOOR)
              .toArray();
      cells[free[draws.nextInt(free.length)]] = mark;
    }
    return this;
  }

  public Sketch put(int cell, char mark) {
    cells[cell] = mark;
    return this;
  }

  public char at(int cell) {
    return cells[cell];
  }

  /** Returns the cells that bear any of the marks. */
  public int[] find(String marks) {
    return IntStream.range(0, size()).filter(cell -> marks.indexOf(cells[cell]) >= 0).toArray();
  }

  /** Returns a copy with only the walls and the given marks. */
  public Sketch keeping(String marks) {
    char[] kept = cells.clone();
    for (int cell = 0; cell < kept.length; cell++) {
      if (kept[cell] != WALL && marks.indexOf(kept[cell]) < 0) {
        kept[cell] = FLOOR;
      }
    }
    return new Sketch(columns, kept);
  }

  public List<String> lines() {
    return IntStream.range(0, rows())
        .mapToObj(row -> new String(cells, row * columns, columns))
        .toList();
  }

  int size() {
    return cells.length;
  }

  int columns() {
    return columns;
  }

  int rows() {
    return cells.length / columns;
  }

  private IntStream block(int west, int north, int width, int height) {
    return IntStream.range(0, width * height)
        .map(i -> (north + i / width) * columns + west + i % width);
  }
}
