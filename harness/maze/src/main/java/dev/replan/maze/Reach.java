package dev.replan.maze;

import dev.replan.maze.layout.MazeTask;
import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import java.util.Arrays;
import java.util.List;

/** The rooms that can be walked to through open doors, found breadth first and so nearest first. */
public final class Reach {
  private final MazeTask layout;
  private final int[] queue;
  private final Action[] firstMove;
  private final boolean[] seen;
  private int size;

  Reach(MazeTask layout) {
    int rooms = layout.maze().grid().rooms();
    this.layout = layout;
    this.queue = new int[rooms];
    this.firstMove = new Action[rooms];
    this.seen = new boolean[rooms];
  }

  void explore(int from, StateView state) {
    Arrays.fill(seen, false);
    seen[from] = true;
    queue[0] = from;
    size = 1;
    for (int head = 0; head < size; head++) {
      int room = queue[head];
      List<MazeTask.Exit> exits = layout.exits(room);
      for (int i = 0; i < exits.size(); i++) {
        MazeTask.Exit exit = exits.get(i);
        if (!seen[exit.room()] && state.get(layout.open(exit.door()))) {
          seen[exit.room()] = true;
          firstMove[exit.room()] = head == 0 ? exit.move() : firstMove[room];
          queue[size++] = exit.room();
        }
      }
    }
  }

  public int size() {
    return size;
  }

  /** Returns the {@code index}th nearest room. The 0th is the agent's own. */
  public int room(int index) {
    return queue[index];
  }

  public boolean contains(int room) {
    return seen[room];
  }

  /** Returns the first move of a shortest walk to a reachable room other than the agent's own. */
  public Action moveToward(int room) {
    return firstMove[room];
  }
}
