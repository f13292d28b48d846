package dev.replan.maze.layout;

import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import java.util.List;

/** Which doors the agent sees from each room, and what it takes the others to be. */
public final class Sight {
  private final MazeTask layout;
  private final List<Door> doors;
  private final int range;
  private final boolean full;

  public Sight(MazeTask layout, int range) {
    Grid grid = layout.maze().grid();
    this.layout = layout;
    this.doors = layout.maze().doors();
    this.range = range;
    this.full = range >= grid.distance(0, grid.rooms() - 1);
  }

  /** Returns whether every door is seen from every room. */
  public boolean isFull() {
    return full;
  }

  public boolean sees(int room, int door) {
    if (full) {
      return true;
    }
    Grid grid = layout.maze().grid();
    Door ends = doors.get(door);
    return Math.min(grid.distance(room, ends.first()), grid.distance(room, ends.second())) <= range;
  }

  /** Returns the belief at the start, in which each door out of sight is open. */
  public State firstBelief() {
    State truth = layout.task().initial();
    MutableState belief = truth.mutableCopy();
    for (int door = 0; door < doors.size(); door++) {
      belief.set(layout.open(door), true);
    }
    look(layout.maze().start(), truth, belief);
    return belief.snapshot();
  }

  /** Corrects a belief by what is seen from a room. */
  public void look(int room, StateView truth, MutableState belief) {
    for (int door = 0; door < doors.size(); door++) {
      if (sees(room, door)) {
        belief.set(layout.open(door), truth.get(layout.open(door)));
      }
    }
  }
}
