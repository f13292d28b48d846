package dev.replan.planning;

/**
 * What an answer took. A planner that does not count reports zeros.
 *
 * @param work counted steps of all kinds, each weighted by the nanoseconds that it typically takes.
 *     Unlike a time it is repeatable, and unlike an evaluation it follows the size of the task.
 */
public record Effort(long evaluations, long expansions, long work) {
  /** What an evaluation counts for where a planner counts no work of its own. */
  private static final long WORK_OF_AN_EVALUATION = 10_000;

  public static final Effort NONE = new Effort(0, 0);

  /** For a planner that counts only states. An evaluation is taken to be 10 microseconds' work. */
  public Effort(long evaluations, long expansions) {
    this(evaluations, expansions, evaluations * WORK_OF_AN_EVALUATION);
  }

  public Effort plus(Effort other) {
    return new Effort(
        evaluations + other.evaluations, expansions + other.expansions, work + other.work);
  }
}
