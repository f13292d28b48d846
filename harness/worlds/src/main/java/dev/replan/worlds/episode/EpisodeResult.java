package dev.replan.worlds.episode;

import java.util.Map;

/**
 * What an episode came to. Times are simulated seconds.
 *
 * @param actions those started, failed ones included
 * @param measures the world's own that have a value, by name
 * @param problem the error, or else the reason of the first failed planner call, or else empty
 */
public record EpisodeResult(
    Outcome outcome,
    double elapsed,
    double deliberation,
    long actions,
    long droppedPlans,
    CallCounts calls,
    Map<String, Double> measures,
    String problem,
    Recording recording) {
  public boolean success() {
    return outcome == Outcome.SUCCESS;
  }

  public EpisodeResult with(Recording other) {
    return new EpisodeResult(
        outcome, elapsed, deliberation, actions, droppedPlans, calls, measures, problem, other);
  }

  /** The planner calls, and how many of them ended without a plan in each way. */
  public record CallCounts(long total, long unsolvable, long gaveUp, long failed) {}
}
