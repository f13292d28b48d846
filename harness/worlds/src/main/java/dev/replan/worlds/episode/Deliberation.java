package dev.replan.worlds.episode;

import dev.replan.planning.Effort;
import dev.replan.planning.Task;

/** What thinking costs on the simulated clock. */
public sealed interface Deliberation {
  /**
   * Returns the price of some thinking.
   *
   * @param calls the planner calls, searches or decisions that began in it
   */
  double seconds(Task task, long calls, Effort effort, long wallNanos);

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
    public double seconds(Task task, long calls, Effort effort, long wallNanos) {
      return 0;
    }
  }

  /**
   * A repeatable price in seconds: for a call, each ground action, each state evaluated, and each
   * unit of {@link Effort#work()}. Work is charged in whole microseconds, by which a file of
   * episodes shows that no clock timed them.
   */
  record Modelled(double fixed, double perAction, double perEvaluation, double perWork)
      implements Deliberation {
    /** The price where none is given: counted work, at about what it takes to do it. */
    public static final Modelled DEFAULT = new Modelled(0, 0, 0, 1e-9);

    public Modelled(double fixed, double perAction, double perEvaluation) {
      this(fixed, perAction, perEvaluation, 0);
    }

    /** Returns whether the price rests on what a planner counts. */
    public boolean needsEffort() {
      return perEvaluation > 0 || perWork > 0;
    }

    @Override
    public double seconds(Task task, long calls, Effort effort, long wallNanos) {
      return calls * (fixed + perAction * task.actions().size())
          + perEvaluation * (double) effort.evaluations()
          + Math.rint(perWork * (double) effort.work() * 1e6) / 1e6;
    }
  }

  /** The wall time, times a scale. */
  record Measured(double scale) implements Deliberation {
    @Override
    public double seconds(Task task, long calls, Effort effort, long wallNanos) {
      return scale * wallNanos / 1e9;
    }
  }
}
