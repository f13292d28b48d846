package dev.replan.planning.search.engine;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import org.jspecify.annotations.Nullable;

/** Keeps account of one budget, which several searches may draw on in turn. It is reusable. */
public final class Slice {
  /** The clock is read this seldom, so a slice always makes some progress. */
  private static final int STEPS_BETWEEN_CHECKS = 16;

  private final @Nullable WorkspacePool pool;
  private Budget budget = Budget.unlimited();
  private long started;
  private long spent;
  private long work;
  private int steps;
  private @Nullable Limit ended;

  /** Makes slices whose searches borrow memory from the pool of the thread that runs them. */
  public Slice() {
    pool = null;
  }

  public Slice(WorkspacePool pool) {
    this.pool = pool;
  }

  /** Returns whether an answer only says that a slice is over, so that the search can go on. */
  public static boolean isPause(Answer answer) {
    return answer instanceof Answer.GaveUp gaveUp
        && gaveUp.limit() != Limit.MEMORY
        && gaveUp.limit() != Limit.INCOMPLETE;
  }

  public Slice open(Budget allowed) {
    budget = allowed;
    started = allowed.nanos() == Long.MAX_VALUE ? 0 : System.nanoTime();
    spent = 0;
    work = 0;
    steps = 0;
    ended = null;
    return this;
  }

  public Budget budget() {
    return budget;
  }

  /** Returns the evaluations made since the slice was opened. */
  public long spent() {
    return spent;
  }

  public void spend(long evaluations) {
    spent += evaluations;
  }

  /** Returns the work done since the slice was opened; see {@link Effort#work()}. */
  public long work() {
    return work;
  }

  public void charge(long units) {
    work += units;
  }

  /** Returns the limit that forbids a further evaluation, or null. */
  public @Nullable Limit limit() {
    Limit late = interruption();
    return spent >= budget.evaluations() ? Limit.EVALUATIONS : late;
  }

  /** Returns the limit that forbids even a step without an evaluation, or null. */
  @Nullable Limit interruption() {
    if (++steps >= STEPS_BETWEEN_CHECKS) {
      readClock();
    }
    return ended;
  }

  /** Notes at once, and not some steps later, if the time is up or the thread is interrupted. */
  public void readClock() {
    steps = 0;
    if (Thread.currentThread().isInterrupted()) {
      ended = Limit.INTERRUPTED;
    } else if (nanosLeft() <= 0) {
      ended = Limit.TIME;
    }
  }

  long nanosLeft() {
    long allowed = budget.nanos();
    return allowed == Long.MAX_VALUE ? allowed : allowed - (System.nanoTime() - started);
  }

  WorkspacePool pool() {
    return pool == null ? WorkspacePool.ofThisThread() : pool;
  }
}
