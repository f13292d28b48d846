package dev.replan.planning.search;

import dev.replan.planning.Answer;
import dev.replan.planning.Answer.Limit;
import dev.replan.planning.Budget;
import dev.replan.planning.Effort;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Counts the effort of one call and says when its budget is spent. */
final class Meter {
  /** Arrays double, and the old one lives until it is copied: up to three times what is in use. */
  private static final int GROWTH_FACTOR = 3;

  /** Leaves room for the task, and keeps every array below the largest that Java allows. */
  private static final long HEAP_SHARE = Math.min(Runtime.getRuntime().maxMemory() / 2, 12L << 30);

  /** Searches on all threads share the heap. Small ones never touch this count. */
  private static final AtomicLong CLAIMED_BY_ALL = new AtomicLong();

  private static final long CLAIM_STEP = 1 << 18;

  /**
   * When the heap is crowded, only the search that holds this may grow. The others wait instead of
   * giving up, so that no answer depends on what else runs.
   */
  private static final ReentrantLock RIGHT_TO_GROW = new ReentrantLock(true);

  private final Budget budget;
  private final long started;
  private final long maxBytes;
  private long claimed;
  private boolean mayGrow;

  private long evaluations;
  private long expansions;

  Meter(Budget budget) {
    this.budget = budget;
    started = budget.nanos() == Long.MAX_VALUE ? 0 : System.nanoTime();
    maxBytes = Math.min(budget.bytes(), HEAP_SHARE) / GROWTH_FACTOR;
  }

  /** Counts one evaluation, or returns the limit that forbids it to a search of this size. */
  @Nullable Limit startEvaluation(long bytes) {
    Limit limit = evaluations >= budget.evaluations() ? Limit.EVALUATIONS : check(bytes);
    if (limit == null) {
      evaluations++;
    }
    return limit;
  }

  /** Does the same for a search that has not grown since the last check. */
  @Nullable Limit startEvaluation() {
    return startEvaluation(claimed);
  }

  /** Returns the limit, other than on evaluations, that stops a search of this size now. */
  @Nullable Limit check(long bytes) {
    if (bytes > maxBytes) {
      return Limit.MEMORY;
    }
    claim(bytes);
    if (Thread.currentThread().isInterrupted()) {
      return Limit.INTERRUPTED;
    }
    boolean late =
        budget.nanos() != Long.MAX_VALUE && System.nanoTime() - started >= budget.nanos();
    return late ? Limit.TIME : null;
  }

  void countExpansion() {
    expansions++;
  }

  long evaluations() {
    return evaluations;
  }

  long evaluationsLeft() {
    return budget.evaluations() - evaluations;
  }

  Effort effort() {
    return new Effort(evaluations, expansions);
  }

  Answer gaveUp(Limit limit) {
    return new Answer.GaveUp(limit, effort());
  }

  /** Gives this call's share of the heap back. */
  void release() {
    if (claimed > 0) {
      CLAIMED_BY_ALL.addAndGet(-claimed);
      claimed = 0;
    }
    if (mayGrow) {
      mayGrow = false;
      RIGHT_TO_GROW.unlock();
    }
  }

  /** Returns once the search may have this size, or its time is up. */
  @SuppressWarnings("LockNotBeforeTry") // The lock is held until release().
  private void claim(long bytes) {
    if (Math.abs(bytes - claimed) < CLAIM_STEP) {
      return;
    }
    boolean crowded =
        CLAIMED_BY_ALL.addAndGet(bytes - claimed) > HEAP_SHARE / GROWTH_FACTOR / 4
            && bytes > claimed;
    claimed = bytes;
    if (crowded && !mayGrow) {
      long left =
          budget.nanos() == Long.MAX_VALUE
              ? Long.MAX_VALUE
              : budget.nanos() - (System.nanoTime() - started);
      try {
        mayGrow = RIGHT_TO_GROW.tryLock(left, TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
