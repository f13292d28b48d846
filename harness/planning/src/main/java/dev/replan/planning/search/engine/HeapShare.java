package dev.replan.planning.search.engine;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;

/** One search's claim on the Java heap, which the searches of all threads share. */
final class HeapShare {
  /** Leaves room for the task, and keeps every array below the largest that Java allows. */
  static final long MAX_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 5 * 2, 12L << 30);

  private static final AtomicLong CLAIMED_BY_ALL = new AtomicLong();

  /** Searches smaller than this never touch the shared count. */
  private static final long CLAIM_STEP = 1 << 19;

  /**
   * When the heap is crowded, only the search that holds this may grow. The others wait instead of
   * giving up, so that no answer depends on what else runs.
   */
  private static final ReentrantLock RIGHT_TO_GROW = new ReentrantLock(true);

  private long claimed;
  private boolean mayGrow;

  /** Returns once the search may have this size, or the slice is over. */
  @SuppressWarnings("LockNotBeforeTry") // The lock is held until release().
  void claim(long bytes, Slice slice) {
    if (Math.abs(bytes - claimed) < CLAIM_STEP) {
      return;
    }
    boolean crowded = CLAIMED_BY_ALL.addAndGet(bytes - claimed) > MAX_BYTES / 4 && bytes > claimed;
    claimed = bytes;
    if (crowded && !mayGrow) {
      try {
        mayGrow = RIGHT_TO_GROW.tryLock(slice.nanosLeft(), TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      if (!mayGrow) {
        slice.readClock();
      }
    }
  }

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
}
