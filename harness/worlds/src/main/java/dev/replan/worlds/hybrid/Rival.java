package dev.replan.worlds.hybrid;

import dev.replan.worlds.hybrid.Atlas.Bearing;
import dev.replan.worlds.hybrid.Atlas.Move;
import dev.replan.worlds.hybrid.Atlas.Place;
import java.util.Arrays;
import java.util.List;

/**
 * Someone else who performs the agent's actions. Moves of each {@link Bearing} come at a rate of
 * their own, and among those of one bearing each is as likely.
 */
final class Rival {
  /** How many moves of a bearing were seen, and for how long one was possible but none came. */
  private static final class Tally {
    final Bearing bearing;
    double moves;
    double seconds;

    Tally(Bearing bearing) {
      this.bearing = bearing;
    }

    int countIn(List<Move> possible) {
      int count = 0;
      for (Move move : possible) {
        count += move.bearing == bearing ? 1 : 0;
      }
      return count;
    }
  }

  private final List<Tally> tallies = Arrays.stream(Bearing.values()).map(Tally::new).toList();

  /** Takes in its first move, of a bearing not known, after so many seconds. */
  void appear(double seconds) {
    for (Tally tally : tallies) {
      tally.moves = 1.0 / tallies.size();
      tally.seconds = seconds;
    }
  }

  /**
   * Takes in a span of time. Several moves in one count as one, and only a calm span counts as
   * time, so the rates give the odds that the rival moves before an action ends.
   *
   * @param expected where the agent's own action would have led
   */
  void observe(Place before, Place expected, Place after, double seconds) {
    for (Tally tally : tallies) {
      if (tally.countIn(before.moves) > 0) {
        tally.seconds += after == expected ? seconds : 0;
        tally.moves += after != expected && Bearing.of(expected, after) == tally.bearing ? 1 : 0;
      }
    }
  }

  /** Tells each of the moves from one place how often the rival makes it. */
  void rate(List<Move> moves) {
    for (Tally tally : tallies) {
      int alike = tally.countIn(moves);
      for (Move move : moves) {
        if (move.bearing == tally.bearing) {
          move.rivalRate = tally.moves / tally.seconds / alike;
        }
      }
    }
  }
}
