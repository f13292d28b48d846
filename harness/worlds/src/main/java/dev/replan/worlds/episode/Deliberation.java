package dev.replan.worlds.episode;

import dev.replan.planning.Effort;
import dev.replan.planning.Task;

/** What a planner call costs on the simulated clock. */
public sealed interface Deliberation {
  double seconds(Task task, Effort effort, long wallNanos);

  /** Thinking takes no time. */
  record Free() implements Deliberation {
    @Override
    public double seconds(Task task, Effort effort, long wallNanos) {
      return 0;
    }
  }

  /** A repeatable price in seconds: a call, each ground action, each state evaluated. */
  record Modelled(double fixed, double perAction, double perEvaluation) implements Deliberation {
    /** The price where none is given: 10 microseconds an evaluation. */
    public static final Modelled DEFAULT = new Modelled(0, 0, 10e-6);

    @Override
    public double seconds(Task task, Effort effort, long wallNanos) {
      return fixed + perAction * task.actions().size() + perEvaluation * effort.evaluations();
    }
  }

  /** The wall time of the call, times a scale. */
  record Measured(double scale) implements Deliberation {
    @Override
    public double seconds(Task task, Effort effort, long wallNanos) {
      return scale * wallNanos / 1e9;
    }
  }
}
