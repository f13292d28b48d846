package dev.replan.lab.internal.batch;

import dev.replan.lab.internal.experiment.Design;
import dev.replan.lab.internal.experiment.EpisodeSpec;
import dev.replan.worlds.internal.episode.Episodes;
import dev.replan.worlds.internal.episode.Solvers;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Runs a design's episodes on several threads. */
public final class Batch {
  private Batch() {}

  /** Hands each row to {@code sink} on the thread that ran it, in no fixed order. */
  public static void run(Design design, int jobs, Consumer<Row> sink) throws InterruptedException {
    AtomicLong turns = new AtomicLong();
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
      for (int job = 0; job < jobs; job++) {
        var unused = workers.submit(() -> work(design, turns, sink), true);
      }
      for (int job = 0; job < jobs; job++) {
        workers.take().get();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  private static void work(Design design, AtomicLong turns, Consumer<Row> sink) {
    try (Solvers solvers = new Solvers()) {
      for (long turn = turns.getAndIncrement();
          turn < design.size();
          turn = turns.getAndIncrement()) {
        EpisodeSpec episode = design.episode(design.numberAt(turn));
        sink.accept(new Row(episode, Episodes.run(episode.setup(), solvers)));
      }
    }
  }
}
