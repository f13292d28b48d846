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

  /** Gives each door that this button works its value after a push: 1 if open, 0 if closed. */
  public void applyTo(double[] doors) {
    for (int door : closes) {
      doors[door] = 0;
    }
    for (int door : opens) {
      doors[door] = 1;
    }
  }

  /** Says whether this button closes a door that another opens. */
  public boolean undoes(Switch other) {
    for (int door : other.opens) {
      if (closes(door)) {
        return true;
      }
    }
    return false;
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
