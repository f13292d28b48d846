package dev.replan.pddl.solve;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Waits only so long for a planner in this process, which may ignore its budget. */
public final class Patience {
  private static final long CLEAN_UP_MILLIS = 1000;

  /** The work ignored an interrupt as well. It is left running, since Java cannot stop it. */
  public static final class StillRunningException extends TimeoutException {}

  private Patience() {}

  /** Runs work on a thread of its own, which is interrupted if it takes too long. */
  public static <T> T await(Callable<T> work, Duration limit)
      throws InterruptedException, ExecutionException, TimeoutException {
    FutureTask<T> result = new FutureTask<>(work);
    Thread thread = new Thread(result, "planner");
    thread.setDaemon(true);
    thread.start();
    try {
      return result.get(TimeUnit.MILLISECONDS.convert(limit), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw end(thread) ? e : new StillRunningException();
    } catch (InterruptedException e) {
      end(thread);
      throw e;
    }
  }

  private static boolean end(Thread thread) throws InterruptedException {
    thread.interrupt();
    thread.join(CLEAN_UP_MILLIS);
    return !thread.isAlive();
  }
}
