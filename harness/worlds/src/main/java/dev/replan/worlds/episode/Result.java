package dev.replan.worlds.episode;

import java.util.List;

/**
 * What an episode came to. Times are simulated seconds.
 *
 * @param actions those started, failed ones included
 * @param problem the error, or else the reason of the first failed planner call, or else empty
 * @param recorded every planner call, if the player is not repeatable
 */
public record Result(
    Outcome outcome,
    double elapsed,
    double deliberation,
    long actions,
    long droppedPlans,
    CallCounts calls,
    String problem,
    List<RecordedCall> recorded) {

  public boolean success() {
    return outcome == Outcome.SUCCESS;
  }

  /** The planner calls, and how many of them ended without a plan in each way. */
  public record CallCounts(long total, long unsolvable, long gaveUp, long failed) {}
}
