package dev.replan.maze.internal.route;

import dev.replan.planning.Action;
import java.util.BitSet;

/** A button, with its doors by number. */
public final class Switch {
  private final int room;
  private final Action push;
  private final int[] opens;
  private final int[] closes;

  Switch(int room, Action push, BitSet opens, BitSet closes) {
    this.room = room;
    this.push = push;
    this.opens = opens.stream().toArray();
    // A door that a push both opens and closes ends up open.
    this.closes = closes.stream().filter(door -> !opens.get(door)).toArray();
  }

  public int room() {
    return room;
  }

  public Action push() {
    return push;
  }

  public boolean opens(int door) {
    return contains(opens, door);
  }

  public boolean closes(int door) {
    return contains(closes, door);
  }

  private static boolean contains(int[] doors, int door) {
    for (int each : doors) {
      if (each == door) {
        return true;
      }
    }
    return false;
  }
}
