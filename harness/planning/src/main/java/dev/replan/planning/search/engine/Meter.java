package dev.replan.planning.search.engine;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Effort;
import org.jspecify.annotations.Nullable;

/** Counts the effort of one search over all of its slices. Its parts share one. */
public final class Meter {
  /** In a large task a single step is long enough to be worth a look at the clock. */
  private static final long WORK_BETWEEN_CHECKS = 20_000;

  private Slice slice = new Slice();
  private long evaluations;
  private long expansions;
  private long work;
  private long workAtCheck;
  private long workReported;

  /** Counts one evaluation, or returns the limit that forbids it. */
  public @Nullable Limit startEvaluation() {
    readClockIfDue();
    Limit limit = slice.limit();
    if (limit == null) {
      evaluations++;
      slice.spend(1);
    }
    return limit;
  }

  public void countExpansion() {
    expansions++;
  }

  /** Counts work, in the unit of {@link Effort#work()}. */
  public void charge(long units) {
    work += units;
  }

  public long work() {
    return work;
  }

  public Effort effort() {
    return new Effort(evaluations, expansions, work);
  }

  /** Lends memory from the pool of the current slice. */
  public Workspace borrow() {
    return slice.pool().borrow();
  }

  void reset() {
    evaluations = 0;
    expansions = 0;
    work = 0;
    workReported = 0;
  }

  void enter(Slice next) {
    slice = next;
    workAtCheck = work;
  }

  void leave() {
    slice.charge(work - workReported);
    workReported = work;
  }

  @Nullable Limit interruption() {
    readClockIfDue();
    return slice.interruption();
  }

  private void readClockIfDue() {
    if (work - workAtCheck > WORK_BETWEEN_CHECKS) {
      workAtCheck = work;
      slice.readClock();
    }
  }
}
