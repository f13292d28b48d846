package dev.replan.report.dataset;

/**
 * One row of an episodes file. A number that the file does not give is NaN, and a text is empty.
 *
 * @param episode the number that {@code replan replay} takes, or -1
 * @param seed equal for equal seeds; not the seed itself, which may be any text
 * @param time simulated seconds until success
 * @param elapsed simulated seconds until the episode ended, in whatever way
 */
public record Observation(
    long episode,
    String agent,
    String worldClass,
    String map,
    Condition condition,
    long seed,
    Ending ending,
    double time,
    double timeout,
    double elapsed,
    Thinking thinking) {

  /** The interference's parameters. */
  public record Condition(double delay, double impact, double friendliness) {}

  /** What the agent's planner did in the episode. What the file does not give is zero. */
  public record Thinking(
      double seconds, int calls, int unsolvable, int gaveUp, int failed, int droppedPlans) {
    static final Thinking NONE = new Thinking(0, 0, 0, 0, 0, 0);
  }

  /** Episodes of different agents with equal trials met the same interference. */
  public record Trial(String worldClass, String map, Condition condition, long seed) {}

  public boolean success() {
    return ending == Ending.SUCCESS;
  }

  /** Returns the solution time, with a failure counted at the time-out. */
  public double cappedTime() {
    return success() ? time : timeout;
  }

  public Trial trial() {
    return new Trial(worldClass, map, condition, seed);
  }
}
