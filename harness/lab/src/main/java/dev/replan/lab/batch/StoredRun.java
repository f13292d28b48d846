package dev.replan.lab.batch;

import dev.replan.config.OutsideCode;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.lab.experiment.Preflight;
import dev.replan.lab.shard.Merge;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.store.FolderLock;
import dev.replan.lab.store.RunFiles;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs what a folder lacks of an experiment. The folder is locked until this is closed. */
public final class StoredRun implements AutoCloseable {

  private final FolderLock lock;
  private final RunStore store;
  private final Workload workload;
  private final Shard heldBefore;
  private long recorded;

  private StoredRun(FolderLock lock, RunStore store, Workload workload, Shard heldBefore) {
    this.heldBefore = heldBefore;
    this.lock = lock;
    this.store = store;
    this.workload = workload;
  }

  /** Locks the folder, checks the experiment against it, and records the experiment. */
  public static StoredRun open(RunRequest request) throws IOException, InterruptedException {
    RunFiles.requireRoom(request.folder());

    // Bad input should leave no folder behind, but a folder in use must be refused at once.
    Optional<Workload> fresh =
        Files.exists(request.folder()) ? Optional.empty() : Optional.of(Workload.of(request));
    if (fresh.isPresent()) {
      Preflight.tryOutPrograms(request.experiment(), fresh.get().pendingAgents());
    }
    FolderLock lock = FolderLock.acquire(request.folder());
    try {
      new Merge(false, request.acceptPlanners() || request.rerunChanged())
          .gather(request.folder(), request.rerunChanged());
      Workload workload =
          fresh
              .filter(any -> !RunStore.existsIn(request.folder()))
              .orElseGet(() -> Workload.of(request));
      if (fresh.isEmpty()) {
        Preflight.tryOutPrograms(request.experiment(), workload.pendingAgents());
      }
      migrateShards(request.folder());
      RunStore store = RunStore.openFor(request.folder(), workload.manifest(), workload.outdated());
      Shard before = store.sittings().isEmpty() ? request.shard() : Shard.of(store);
      request.shard().noteIn(store);
      return new StoredRun(lock, store, workload, before);
    } catch (IOException | InterruptedException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  public Workload workload() {
    return workload;
  }

  public RunStore store() {
    return store;
  }

  /** Returns the share that the folder's episodes were run as, or this one if it had none. */
  Shard heldBefore() {
    return heldBefore;
  }

  /** Counts the episodes asked for that are safely in the store. */
  public long done() {
    return workload.done() + recorded;
  }

  /**
   * Runs the missing episodes. Those that have ended are kept, however this ends.
   *
   * @param step called after each episode, on its thread
   */
  public void execute(int jobs, Sitting sitting, Runnable step) throws InterruptedException {
    EpisodeWriter writer = new EpisodeWriter(store, sitting, workload);
    Experiment experiment = workload.experiment();
    Path failures = store.folder().resolve("failed-calls");
    FactorialDesign design =
        new FactorialDesign(
            experiment.withAgents(
                experiment.agents().stream()
                    .map(agent -> agent.keepingFailuresIn(failures))
                    .toList()));
    BitSet missing = workload.missing();
    Consumer<FinishedEpisode> sink =
        row -> {
          writer.accept(row);
          step.run();
        };
    try (Batch batch = Batch.start(design, number -> missing.get((int) number), jobs, sink)) {
      boolean finished = false;
      while (!finished) {
        finished = await(batch, writer);
        writer.commit();
      }
    } finally {
      recorded = writer.committed();
      experiment.agents().forEach(agent -> agent.outsideCode().ifPresent(OutsideCode::stop));
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      store.close();
    }
  }

  /** The stores of format 1 below a run hold environment values too. */
  @SuppressWarnings("try") // The lock is only held.
  private static void migrateShards(Path folder) throws IOException, InterruptedException {
    for (Path shard : new RunFolder(folder).shards()) {
      if (RunStore.needsMigration(shard) && !FolderLock.isHeld(shard)) {
        try (FolderLock lock = FolderLock.acquire(shard)) {
          RunStore.migrate(shard);
        }
      }
    }
  }

  private static boolean await(Batch batch, EpisodeWriter writer) throws InterruptedException {
    try {
      return batch.await();
    } catch (InterruptedException | RuntimeException | Error e) {
      batch.close();
      writer.commitUntroubled();
      throw e;
    }
  }
}
