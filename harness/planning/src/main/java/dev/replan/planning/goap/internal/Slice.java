package dev.replan.planning.goap.internal;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import org.jspecify.annotations.Nullable;

/** Keeps account of one budget, which several searches may draw on in turn. It is reusable. */
public final class Slice {
  /** The clock is read this seldom, so a slice always makes some progress. */
  private static final int WORK_BETWEEN_CHECKS = 16;

  private Budget budget = Budget.unlimited();
  private long started;
  private long spent;
  private int work;
  private @Nullable Limit ended;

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

  /** Returns the limit that forbids a further evaluation, or null. */
  public @Nullable Limit limit() {
    if (++work == WORK_BETWEEN_CHECKS) {
      work = 0;
      if (Thread.currentThread().isInterrupted()) {
        ended = Limit.INTERRUPTED;
      } else if (budget.nanos() != Long.MAX_VALUE && System.nanoTime() - started > budget.nanos()) {
        ended = Limit.TIME;
      }
    }
    return spent >= budget.evaluations() ? Limit.EVALUATIONS : ended;
  }
}
