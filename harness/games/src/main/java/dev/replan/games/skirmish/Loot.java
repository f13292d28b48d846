package dev.replan.games.skirmish;

import dev.replan.worlds.kit.Sketch;
import dev.replan.worlds.kit.Terrain;
import java.util.Arrays;

/** The things of one sort that lie on the ground, and which of them the guard has noticed. */
final class Loot {
  private final Terrain terrain;
  private final int[] cells;
  private final boolean[] noticed;
  private int count;

  /** Lays things out, with room for so many more to be dropped. */
  Loot(Terrain terrain, int[] cells, int more) {
    this.terrain = terrain;
    this.cells = Arrays.copyOf(cells, cells.length + more);
    this.noticed = new boolean[this.cells.length];
    this.count = cells.length;
  }

  /** Adds a thing that falls before the guard's eyes. */
  void drop(int cell) {
    cells[count] = cell;
    noticed[count++] = true;
  }

  /** Removes a thing from a cell, and says whether there was one. */
  boolean take(int cell) {
    for (int i = 0; i < count; i++) {
      if (cells[i] == cell) {
        count--;
        cells[i] = cells[count];
        noticed[i] = noticed[count];
        return true;
      }
    }
    return false;
  }

  void lookFrom(int cell) {
    for (int i = 0; i < count; i++) {
      noticed[i] |= terrain.sightLine(cell, cells[i]) <= Soldier.SIGHT;
    }
  }

  /** Returns the cell of the nearest thing that has been noticed, or {@link Terrain#NOWHERE}. */
  int nearest(int from) {
    int best = Terrain.NOWHERE;
    for (int i = 0; i < count; i++) {
      if (noticed[i]
          && (best == Terrain.NOWHERE
              || terrain.steps(from, cells[i]) < terrain.steps(from, best))) {
        best = cells[i];
      }
    }
    return best;
  }

  void draw(Sketch picture, char mark) {
    for (int i = 0; i < count; i++) {
      picture.put(cells[i], mark);
    }
  }
}
