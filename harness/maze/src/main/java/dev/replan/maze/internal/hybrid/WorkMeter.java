package dev.replan.maze.internal.hybrid;

import dev.replan.planning.Effort;

/** Counts thinking that is not paid for yet, in the nanoseconds that it takes on a warm JVM. */
final class WorkMeter {
  private static final long PER_MOVE_PRICED = 120;

  /** Pricing looks back along the walk for pushes. */
  private static final long PER_STEP_BEHIND = 3;

  private static final long PER_WALK_BACKED_UP = 60;
  private static final long PER_ENTRY_SCANNED = 5;
  private static final long PER_DOOR_INDEXED = 1500;

  private long evaluations;
  private long expansions;
  private long work;

  /** Counts the moves out of the last room of a walk that has so many steps. */
  void priced(int moves, int steps) {
    evaluations += moves;
    expansions++;
    work += moves * (PER_MOVE_PRICED + PER_STEP_BEHIND * steps);
  }

  void backedUp(int walks) {
    work += walks * PER_WALK_BACKED_UP;
  }

  /** Counts a pass over the entries of a table, such as one of all doors. */
  void scanned(int entries) {
    work += entries * PER_ENTRY_SCANNED;
  }

  void indexed(int doors) {
    work += doors * PER_DOOR_INDEXED;
  }

  /** Returns what has been counted since the last call. */
  Effort take() {
    Effort effort = new Effort(evaluations, expansions, work);
    evaluations = 0;
    expansions = 0;
    work = 0;
    return effort;
  }
}
