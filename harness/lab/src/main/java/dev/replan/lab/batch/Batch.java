package dev.replan.lab.batch;

import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.lab.experiment.Watchdog;
import dev.replan.worlds.episode.EpisodeResult;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** Runs a design's episodes on several threads. */
public final class Batch implements AutoCloseable {
  private final FactorialDesign design;
  private final int jobs;
  private final Watchdog watchdog = new Watchdog();
  private final ExecutorService pool;
  private final CompletionService<Boolean> workers;
  private final AtomicLong turns = new AtomicLong();

  /** An episode shares the heap under the read lock, and has it alone under the write lock. */
  private final ReadWriteLock heap = new ReentrantReadWriteLock();

  private int finished;

  private Batch(FactorialDesign design, int jobs) {
    this.design = design;
    this.jobs = jobs;
    pool = Executors.newFixedThreadPool(jobs, Watchdog::daemon);
    workers = new ExecutorCompletionService<>(pool);
  }

  /** Hands each episode to {@code sink} on the thread that ran it, in no fixed order. */
  public static void run(FactorialDesign design, int jobs, Consumer<FinishedEpisode> sink)
      throws InterruptedException {
    try (Batch batch = start(design, number -> true, jobs, sink)) {
      boolean done = false;
      while (!done) {
        done = batch.await();
      }
    }
  }

  /** Starts on the episodes whose numbers are wanted, and returns at once. */
  @SuppressWarnings("FutureReturnValueIgnored") // They come back through the completion service.
  static Batch start(
      FactorialDesign design, LongPredicate wanted, int jobs, Consumer<FinishedEpisode> sink) {
    Batch batch = new Batch(design, jobs);
    for (int job = 0; job < jobs; job++) {
      batch.workers.submit(() -> batch.work(wanted, sink), true);
    }
    return batch;
  }

  /** Waits for at most {@link Watchdog#INTERVAL}, and returns whether every episode has ended. */
  boolean await() throws InterruptedException {
    Future<Boolean> worker = workers.poll(Watchdog.INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
    if (worker != null) {
      watchdog.await(worker);
      finished++;
    }
    watchdog.check();
    return finished == jobs;
  }

  /** Tells the episodes that still run to stop, and does not wait: an agent may be stuck. */
  @Override
  public void close() {
    pool.shutdownNow();
  }

  private void work(LongPredicate wanted, Consumer<FinishedEpisode> sink) {
    try (Watchdog.Job job = watchdog.watchThisThread()) {
      for (long turn = turns.getAndIncrement();
          turn < design.size() && !pool.isShutdown();
          turn = turns.getAndIncrement()) {
        long number = design.numberAt(turn);
        if (wanted.test(number)) {
          EpisodeSpec episode = design.episode(number);
          sink.accept(
              new FinishedEpisode(
                  episode,
                  playBesideOthers(episode, job).orElseGet(() -> playAlone(episode, job))));
        }
      }
    }
  }

  /** Returns nothing if the episode ran short of memory, which other episodes may have taken. */
  private Optional<EpisodeResult> playBesideOthers(EpisodeSpec episode, Watchdog.Job job) {
    try {
      EpisodeResult result = play(episode, job, heap.readLock());
      // Searches may take half of the heap between them, so a smaller limit is always granted.
      long granted = Runtime.getRuntime().maxMemory() / 2 / jobs;
      return jobs > 1 && job.worker().memoryDenied() > granted
          ? Optional.empty()
          : Optional.of(result);
    } catch (OutOfMemoryError e) {
      return Optional.empty();
    }
  }

  private EpisodeResult playAlone(EpisodeSpec episode, Watchdog.Job job) {
    job.worker().close();
    try {
      return play(episode, job, heap.writeLock());
    } catch (OutOfMemoryError e) {
      throw new HeapFullError(
          describe(episode) + ": the heap is too small, even with no other episode running");
    }
  }

  private static EpisodeResult play(EpisodeSpec episode, Watchdog.Job job, Lock share) {
    job.rest();
    share.lock();
    try {
      return job.play(describe(episode), episode.setup());
    } finally {
      share.unlock();
    }
  }

  private static String describe(EpisodeSpec episode) {
    return "agent '" + episode.agent() + "' in episode " + episode.number();
  }

  /** Says which episode needs more memory than there is. */
  public static final class HeapFullError extends OutOfMemoryError {
    private HeapFullError(String message) {
      super(message);
    }
  }
}
