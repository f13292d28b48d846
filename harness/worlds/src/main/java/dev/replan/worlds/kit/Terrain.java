package dev.replan.worlds.kit;

import dev.replan.config.Setting;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The walls of a map, with the way and the sight line between any two cells worked out. */
public final class Terrain {
  /** Stands for no cell. */
  public static final int NOWHERE = -1;

  /** The distance to a cell that cannot be reached or seen. */
  public static final short ENDLESS = Short.MAX_VALUE;

  private final Sketch walls;
  private final int[] floor;
  private final short[][] steps;
  private final short[][] sightLines;

  public Terrain(Sketch map) {
    walls = map.keeping("");
    floor = walls.find("" + Sketch.FLOOR);
    steps = new short[walls.size()][walls.size()];
    sightLines = new short[walls.size()][walls.size()];
    for (int from : floor) {
      flood(from, steps[from]);
      for (int to = from; to < walls.size(); to++) {
        short length = traceLine(from, to);
        sightLines[from][to] = length;
        sightLines[to][from] = length;
      }
    }
  }

  /** Returns the only cell with a mark, from which the whole floor must be within reach. */
  public int start(Sketch map, char mark, String meaning, Setting place) {
    int[] marked = map.find("" + mark);
    if (marked.length != 1) {
      throw place.error(
          "the map needs exactly one " + mark + " (" + meaning + "), but has " + marked.length);
    }
    for (int cell : floor) {
      if (steps(marked[0], cell) == ENDLESS) {
        throw place.error(
            "walls shut off row " + (row(cell) + 1) + ", column " + (column(cell) + 1));
      }
    }
    return marked[0];
  }

  /** Returns the number of cells, walls included. */
  public int size() {
    return walls.size();
  }

  /** Returns every cell that is not a wall. */
  public IntStream floor() {
    return Arrays.stream(floor);
  }

  /** Returns the length of the shortest walk. */
  public int steps(int from, int to) {
    return steps[from][to];
  }

  /** Returns the columns plus the rows between two cells, or {@link #ENDLESS} across a wall. */
  public int sightLine(int from, int to) {
    return sightLines[from][to];
  }

  /** Returns the cell one step away, or the same cell if a wall or the edge is in the way. */
  public int neighbour(int cell, Heading heading) {
    int column = column(cell) + heading.columns;
    int row = row(cell) + heading.rows;
    boolean inside = column >= 0 && column < walls.columns() && row >= 0 && row < walls.rows();
    return inside && !isWall(column, row) ? row * walls.columns() + column : cell;
  }

  /** Returns the first step of a shortest walk to another cell. */
  public Heading heading(int from, int to) {
    for (int i = 0; i < Heading.ALL.size(); i++) {
      if (steps(to, neighbour(from, Heading.ALL.get(i))) < steps(to, from)) {
        return Heading.ALL.get(i);
      }
    }
    throw new IllegalArgumentException("no step leads from cell " + from + " to cell " + to);
  }

  /** Returns the cell after the first step of a shortest walk to another cell. */
  public int next(int from, int to) {
    return neighbour(from, heading(from, to));
  }

  private void flood(int from, short[] distances) {
    Arrays.fill(distances, ENDLESS);
    distances[from] = 0;
    int[] queue = new int[floor.length];
    int size = 0;
    queue[size++] = from;
    for (int i = 0; i < size; i++) {
      for (Heading heading : Heading.ALL) {
        int next = neighbour(queue[i], heading);
        if (distances[next] == ENDLESS) {
          distances[next] = (short) (distances[queue[i]] + 1);
          queue[size++] = next;
        }
      }
    }
  }

  private short traceLine(int from, int to) {
    int across = column(to) - column(from);
    int down = row(to) - row(from);
    int length = Math.max(Math.abs(across), Math.abs(down));
    for (int i = 1; i <= length; i++) {
      float share = (float) i / length;
      if (isWall(column(from) + Math.round(share * across), row(from) + Math.round(share * down))) {
        return ENDLESS;
      }
    }
    return (short) (Math.abs(across) + Math.abs(down));
  }

  private boolean isWall(int column, int row) {
    return walls.at(row * walls.columns() + column) == Sketch.WALL;
  }

  private int column(int cell) {
    return cell % walls.columns();
  }

  private int row(int cell) {
    return cell / walls.columns();
  }
}
