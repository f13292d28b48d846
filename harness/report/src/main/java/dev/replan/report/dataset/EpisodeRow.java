package dev.replan.report.dataset;

import java.util.Map;

/**
 * One row of an episodes file. A number that the file does not give is NaN, and a text is empty.
 *
 * @param episode the number that {@code replan replay} takes, or -1
 * @param time simulated seconds until success
 * @param elapsed simulated seconds until the episode ended, in whatever way
 * @param measures the world's own, by name
 */
public record EpisodeRow(
    long episode,
    String agent,
    Trial trial,
    OutcomeKind ending,
    double time,
    double elapsed,
    int actions,
    Thinking thinking,
    Map<String, Double> measures) {

  /**
   * All that an episode was played under, apart from the agent and chance.
   *
   * @param rules a fingerprint of the world's definition
   */
  public record Circumstances(
      String worldClass, String map, FactorLevels levels, double timeout, String rules) {}

  /**
   * Episodes with equal trials met the same interference, and make a pair.
   *
   * @param seed equal for equal seeds; a seed that is no whole number is replaced by its hash
   */
  public record Trial(Circumstances circumstances, long seed, int repeat) {}

  /** What the agent's planner did in the episode. What the file does not give is zero. */
  public record Thinking(
      double seconds, int calls, int unsolvable, int gaveUp, int failed, int droppedPlans) {
    static final Thinking NONE = new Thinking(0, 0, 0, 0, 0, 0);
  }

  public boolean success() {
    return ending == OutcomeKind.SUCCESS;
  }

  /**
   * Tells whether a planner call failed, so that nobody knows how the episode should have ended.
   */
  public boolean unsettled() {
    return thinking.failed() > 0;
  }

  /** Returns the solution time, with a loss counted at the time-out. */
  public double cappedTime() {
    return success() ? time : timeout();
  }

  public Circumstances circumstances() {
    return trial.circumstances();
  }

  public String worldClass() {
    return circumstances().worldClass();
  }

  public String map() {
    return circumstances().map();
  }

  public FactorLevels levels() {
    return circumstances().levels();
  }

  public double timeout() {
    return circumstances().timeout();
  }
}
