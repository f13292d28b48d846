package dev.replan.maze.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A map. Its parts are kept in one order, so that two files that say the same give equal maps.
 *
 * @param buttons those with an effect
 * @param open the doors open at the start
 * @param walls the corridors that do not exist
 */
public record Maze(
    Grid grid, int start, int goal, List<Button> buttons, Set<Door> open, Set<Door> walls) {

  public Maze {
    buttons =
        buttons.stream()
            .filter(Button::hasEffect)
            .sorted(Comparator.comparingInt(Button::room).thenComparing(Button::side))
            .toList();
    open = Collections.unmodifiableSet(new TreeSet<>(open));
    walls = Collections.unmodifiableSet(new TreeSet<>(walls));
  }

  /** Returns the room that a corridor leads to, or {@link Grid#OUTSIDE} if there is none. */
  public int through(int room, Side side) {
    int other = grid.neighbour(room, side);
    return other == Grid.OUTSIDE || walls.contains(Door.between(room, other))
        ? Grid.OUTSIDE
        : other;
  }

  /** Lists the doors that exist, in order. */
  public List<Door> doors() {
    List<Door> doors = new ArrayList<>();
    for (int room = 0; room < grid.rooms(); room++) {
      for (Side side : List.of(Side.EAST, Side.SOUTH)) {
        int other = through(room, side);
        if (other != Grid.OUTSIDE) {
          doors.add(new Door(room, other));
        }
      }
    }
    return doors;
  }
}
