package dev.replan.report.compare;

import dev.replan.report.dataset.EpisodeRow;

/** What two runs are compared on. */
enum Yardstick {
  SUCCESS("success", "%"),
  /** A loss counts at the time-out. */
  TIME("time", "s"),
  /** Where both runs won. Flipped outcomes do not drown a small, steady change here. */
  WINNING_TIME("time of wins", "s"),
  THINKING("thinking a call", "ms"),
  /** Episodes with an error or a failed planner call. */
  FAULTS("faults", "%");

  final String label;
  final String unit;

  Yardstick(String label, String unit) {
    this.label = label;
    this.unit = unit;
  }

  /** Returns the value of one side of a pair, or NaN if it has none. */
  double of(EpisodePair pair, EpisodeRow side) {
    return switch (this) {
      case SUCCESS -> pair.wins(side) ? 100 : 0;
      case TIME -> pair.wins(side) ? side.time() : pair.timeout();
      case WINNING_TIME -> pair.wins(side) ? side.time() : Double.NaN;
      // The end of a lost episode may cut its last call short, which can only hide a slowing.
      case THINKING ->
          side.thinking().calls() == 0
              ? Double.NaN
              : 1000 * side.thinking().seconds() / side.thinking().calls();
      case FAULTS -> EpisodePair.isFaulty(side) ? 100 : 0;
    };
  }

  boolean isShare() {
    return this == SUCCESS || this == FAULTS;
  }

  /** Returns its share of the error rate. Success is what Replan asks about first. */
  int weight() {
    return this == SUCCESS ? 3 : 1;
  }

  /** Returns 1 if more is worse, and -1 if less is. */
  int harm() {
    return this == SUCCESS ? -1 : 1;
  }
}
