package dev.replan.maze.internal.hybrid;

import dev.replan.maze.layout.MazeTask;
import dev.replan.maze.layout.Sight;
import dev.replan.planning.BoolFact;
import dev.replan.planning.StateView;
import java.util.Arrays;

/** When each door was last seen or pushed, and so how likely it is to be open. */
final class DoorBelief {
  /** Counts as one more door in sight, so that no unseen door is closed for certain. */
  private static final double PRIOR_OPEN = 0.1;

  private final MazeTask layout;
  private final Sight sight;
  private final double[] lastKnown;
  private final double[] knownAt;

  /** Takes the doors out of sight to start open about as often as those in sight. */
  DoorBelief(MazeTask layout, Sight sight, int room, StateView seen) {
    this.layout = layout;
    this.sight = sight;
    this.lastKnown = new double[layout.doorCount()];
    this.knownAt = new double[layout.doorCount()];
    double open = PRIOR_OPEN;
    double inSight = 1;
    for (int door = 0; door < lastKnown.length; door++) {
      if (sight.sees(room, door)) {
        inSight++;
        open += seen.get(layout.open(door)) ? 1 : 0;
      }
    }
    Arrays.fill(lastKnown, open / inSight);
    look(room, seen, 0);
  }

  void look(int room, StateView seen, double now) {
    for (int door = 0; door < lastKnown.length; door++) {
      if (sight.sees(room, door)) {
        know(door, seen.get(layout.open(door)), now);
      }
    }
  }

  void push(MazeTask.Push button, double now) {
    for (BoolFact door : button.closes()) {
      know(layout.door(door), false, now);
    }
    for (BoolFact door : button.opens()) {
      know(layout.door(door), true, now);
    }
  }

  /** Returns each door's chance of being open. */
  double[] chances(DoorChain chain, double now) {
    double[] chances = lastKnown.clone();
    for (int door = 0; door < chances.length; door++) {
      if (knownAt[door] < now) {
        chances[door] = chain.openAfter(chances[door], now - knownAt[door]);
      }
    }
    return chances;
  }

  private void know(int door, boolean open, double now) {
    lastKnown[door] = open ? 1 : 0;
    knownAt[door] = now;
  }
}
