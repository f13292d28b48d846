package dev.replan.worlds.episode;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.worlds.Simulation;

/** Counts what the agent observes that its own actions did not predict. */
final class Senses {
  private final Task task;
  private final StateView observed;
  private final boolean seesAll;
  private final MutableState seen;
  private final MutableState predicted;
  private long changes;

  Senses(Task task, Simulation simulation) {
    this.task = task;
    this.observed = simulation.observed();
    this.seesAll = observed == simulation.state();
    this.seen = observed.mutableCopy();
    this.predicted = observed.mutableCopy();
  }

  long changes() {
    return changes;
  }

  /**
   * Says whether the agent notices a change of the world's own.
   *
   * @param reported whether the world says that it altered anything, which may be no fact
   */
  boolean noticeChange(boolean reported) {
    return notice((reported && seesAll) || !seen.sameAs(observed));
  }

  /** Holds the outcome of an action against what the task predicts. A failed one does nothing. */
  void noticeOutcome(Action action, boolean worked) {
    if (worked) {
      task.apply(action, seen, predicted);
    }
    notice(!observed.sameAs(worked ? predicted : seen));
  }

  private boolean notice(boolean changed) {
    seen.load(observed);
    changes += changed ? 1 : 0;
    return changed;
  }
}
