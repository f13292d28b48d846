package dev.replan.maze.internal.hybrid;

/**
 * How fast doors move and time runs out, each per second. Reaching the goal after {@code t} seconds
 * is worth {@code exp(-urgency * t)}, so that one number can weigh a delay against a risk.
 */
record Pace(double opening, double closing, double urgency) {
  /** Values that were worked out for one rate serve for another within this factor. */
  private static final double TOLERANCE = 1.5;

  /** Returns the rate at which a door forgets its state. */
  double changing() {
    return opening + closing;
  }

  /** Returns the share of doors that are open in the long run. */
  double openShare() {
    return opening / changing();
  }

  /** Says whether two paces are close. A rate far below the urgency hardly matters. */
  boolean resembles(Pace other) {
    return isClose(urgency, other.urgency)
        && isClose(opening + urgency / 20, other.opening + other.urgency / 20)
        && isClose(closing + urgency / 10, other.closing + other.urgency / 10);
  }

  private static boolean isClose(double one, double other) {
    return one <= TOLERANCE * other && other <= TOLERANCE * one;
  }
}
