package dev.replan.worlds.episode;

import dev.replan.planning.Task;

/** What thinking costs on the simulated clock. */
public sealed interface Deliberation {
  /**
   * Returns the price of some thinking.
   *
   * @param calls the planner calls, searches or decisions that began in it
   */
  double seconds(Task task, long calls, long evaluations, long wallNanos);

  /** Returns the price where a definition gives none. */
  static Deliberation usual(boolean thinks, boolean repeatable) {
    if (!thinks) {
      return new Free();
    }
    return repeatable ? Modelled.DEFAULT : new Measured(1);
  }

  /** Thinking takes no time. */
  record Free() implements Deliberation {
    @Override
    public double seconds(Task task, long calls, long evaluations, long wallNanos) {
      return 0;
    }
  }

  /** A repeatable price in seconds: a call, each ground action, each state evaluated. */
  record Modelled(double fixed, double perAction, double perEvaluation) implements Deliberation {
    /** The price where none is given: 10 microseconds an evaluation. */
    public static final Modelled DEFAULT = new Modelled(0, 0, 10e-6);

    @Override
    public double seconds(Task task, long calls, long evaluations, long wallNanos) {
      return calls * (fixed + perAction * task.actions().size()) + perEvaluation * evaluations;
    }
  }

  /** The wall time, times a scale. */
  record Measured(double scale) implements Deliberation {
    @Override
    public double seconds(Task task, long calls, long evaluations, long wallNanos) {
      return scale * wallNanos / 1e9;
    }
  }
}
