package dev.replan.lab.experiment;

import dev.replan.config.Setting;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.planning.Planner;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Pulse;
import dev.replan.worlds.episode.Setup;
import dev.replan.worlds.episode.Worker;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Watches threads that run agents, planners and worlds. Java cannot end a thread, and a row must
 * not depend on the wall clock, so one that stalls is named and the work stops.
 */
public final class Watchdog {
  /** How often {@link #check} should be called. */
  public static final Duration INTERVAL = Duration.ofMillis(250);

  private static final String PROPERTY = "replan.patience";
  private static final String USUAL_PATIENCE = "30s";

  /** Replan's own code is more likely at work on a large task than in a loop. */
  private static final int TIMES_FOR_OWN_CODE = 20;

  private static final Map<Thread, Job> ALL_JOBS = new ConcurrentHashMap<>();

  private final Duration patience = patience();
  private final List<Job> jobs = new CopyOnWriteArrayList<>();
  private long lastCheck = System.nanoTime();

  private record Activity(String what, boolean plugin, boolean pluginPlanner) {}

  /** The work of one thread. */
  public static final class Job implements AutoCloseable {
    private final Worker worker = new Worker();
    private volatile @Nullable Activity activity;

    /** The time for which the watchdog has seen this job at work. */
    private long watched;

    private Job() {}

    public Worker worker() {
      return worker;
    }

    /**
     * Says what the thread does from now on.
     *
     * @param parts the agents, planners and worlds whose code it runs
     */
    public void begin(String what, @Nullable Object... parts) {
      List<Object> plugins =
          Arrays.stream(parts)
              .filter(part -> part != null && CodeFingerprint.isPlugin(part))
              .toList();
      worker.pulse().beat();
      activity =
          new Activity(
              what, !plugins.isEmpty(), plugins.stream().anyMatch(Planner.class::isInstance));
    }

    /** Says that the thread waits for others, until it next begins something. */
    public void rest() {
      activity = null;
    }

    /** Runs an episode under watch. */
    public EpisodeResult play(String what, Setup setup) {
      BoundedPlanner bounded = setup.player().planner();
      begin(
          what, setup.world(), setup.player().agent(), bounded == null ? null : bounded.planner());
      try {
        EpisodeResult result = Episodes.run(setup, worker);
        if (result.outcome() == Outcome.ERROR) {
          // A solver that has thrown may be left broken, and the next episode would inherit it.
          worker.close();
        }
        return result;
      } catch (CancellationException e) {
        throw new StalledException(what + ": its thread was interrupted");
      }
    }

    @Override
    public void close() {
      try {
        worker.close();
      } finally {
        rest();
        ALL_JOBS.remove(Thread.currentThread());
      }
    }
  }

  /** Runs work on a thread of its own, and throws a {@link StalledException} if it stalls. */
  public static <T> T call(Function<Job, T> work) {
    Watchdog watchdog = new Watchdog();
    FutureTask<T> task =
        new FutureTask<>(
            () -> {
              try (Job job = watchdog.watchThisThread()) {
                return work.apply(job);
              }
            });
    daemon(task).start();
    try {
      return watchdog.await(task);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      task.cancel(true);
    }
  }

  /** Returns a thread that does not keep the process alive if it is stuck. */
  public static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "episodes");
    thread.setDaemon(true);
    return thread;
  }

  /** Says what a thread does if it is watched, and otherwise what all watched threads do. */
  public static List<String> activities(Thread thread) {
    Job own = ALL_JOBS.get(thread);
    return (own == null ? ALL_JOBS.values() : List.of(own))
        .stream().flatMap(job -> Stream.ofNullable(job.activity)).map(Activity::what).toList();
  }

  public Job watchThisThread() {
    Job job = new Job();
    jobs.add(job);
    ALL_JOBS.put(Thread.currentThread(), job);
    return job;
  }

  /** Waits for watched work, and throws what it throws. */
  public <T> T await(Future<T> work) throws InterruptedException {
    while (true) {
      try {
        return work.get(INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
      } catch (TimeoutException stillRunning) {
        check();
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
      }
    }
  }

  /** Throws a {@link StalledException} if a job has stalled. */
  public void check() {
    long now = System.nanoTime();
    // A longer gap means that the whole process stood still, as when a laptop sleeps.
    long passed = Math.min(now - lastCheck, 4 * INTERVAL.toNanos());
    lastCheck = now;
    for (Job job : jobs) {
      Activity activity = job.activity;
      if (activity != null) {
        job.watched += passed;
        check(activity, job.worker.pulse(), job.watched);
      }
    }
  }

  private void check(Activity activity, Pulse pulse, long now) {
    Optional<String> stall =
        pulse.stall(now, activity.plugin() ? patience : patience.multipliedBy(TIMES_FOR_OWN_CODE));
    if (stall.isEmpty() && activity.pluginPlanner()) {
      stall = pulse.endlessCall(now, patience);
    }
    if (stall.isPresent()) {
      String advice =
          pulse.isInTimedCall()
              ? ""
              : ". If it is slow and not stuck, allow more with REPLAN_JAVA_OPTS=-D"
                  + PROPERTY
                  + "=1h";
      throw new StalledException(activity.what() + ": " + stall.get() + advice);
    }
  }

  private static Duration patience() {
    Setting given = Setting.of(Map.of(PROPERTY, System.getProperty(PROPERTY, USUAL_PATIENCE)));
    return Duration.ofMillis(Math.round(Math.min(given.get(PROPERTY).seconds(), 1e8) * 1000));
  }
}
