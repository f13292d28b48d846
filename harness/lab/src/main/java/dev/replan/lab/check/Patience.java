package dev.replan.lab.check;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Waits only so long for a planner in this process, which may ignore its budget. */
public final class Patience {
  private static final long CLEAN_UP_MILLIS = 1000;

  private Patience() {}

  /**
   * Runs work on a thread of its own. If it takes too long the thread is interrupted and then left
   * behind, since Java cannot stop it.
   */
  public static <T> T await(Callable<T> work, Duration limit)
      throws InterruptedException, ExecutionException, TimeoutException {
    FutureTask<T> result = new FutureTask<>(work);
    Thread thread = new Thread(result, "planner");
    thread.setDaemon(true);
    thread.start();
    try {
      return result.get(TimeUnit.MILLISECONDS.convert(limit), TimeUnit.MILLISECONDS);
    } finally {
      thread.interrupt();
      thread.join(CLEAN_UP_MILLIS);
    }
  }
}
