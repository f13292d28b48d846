package dev.replan.lab.batch;

import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** Runs a design's episodes on several threads. */
public final class Batch implements AutoCloseable {
  private final ExecutorService pool;
  private final CompletionService<Boolean> workers;
  private final List<Future<Boolean>> started = new ArrayList<>();
  private int finished;

  private Batch(int jobs) {
    pool = Executors.newFixedThreadPool(jobs, Batch::daemon);
    workers = new ExecutorCompletionService<>(pool);
  }

  /** Hands each row to {@code sink} on the thread that ran it, in no fixed order. */
  public static void run(FactorialDesign design, int jobs, Consumer<FinishedEpisode> sink)
      throws InterruptedException {
    try (Batch batch = start(design, number -> true, jobs, sink)) {
      while (batch.finished < jobs) {
        batch.finish(batch.workers.take());
      }
    }
  }

  /** Starts on the episodes whose numbers are wanted, and returns at once. */
  static Batch start(
      FactorialDesign design, LongPredicate wanted, int jobs, Consumer<FinishedEpisode> sink) {
    Batch batch = new Batch(jobs);
    AtomicLong turns = new AtomicLong();
    for (int job = 0; job < jobs; job++) {
      batch.started.add(batch.workers.submit(() -> work(design, wanted, turns, sink), true));
    }
    return batch;
  }

  /** Waits for at most a while, and returns whether every episode has ended. */
  boolean await(Duration patience) throws InterruptedException {
    Future<Boolean> worker = workers.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
    if (worker != null) {
      finish(worker);
    }
    return finished == started.size();
  }

  /** Tells the episodes that still run to stop, and does not wait: an agent may be stuck. */
  @Override
  public void close() {
    pool.shutdownNow();
  }

  private void finish(Future<Boolean> worker) throws InterruptedException {
    try {
      worker.get();
      finished++;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private static void work(
      FactorialDesign design,
      LongPredicate wanted,
      AtomicLong turns,
      Consumer<FinishedEpisode> sink) {
    try (Worker worker = new Worker()) {
      for (long turn = turns.getAndIncrement();
          turn < design.size();
          turn = turns.getAndIncrement()) {
        long number = design.numberAt(turn);
        if (wanted.test(number)) {
          EpisodeSpec episode = design.episode(number);
          sink.accept(new FinishedEpisode(episode, Episodes.run(episode.setup(), worker)));
        }
      }
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "episodes");
    thread.setDaemon(true);
    return thread;
  }
}
