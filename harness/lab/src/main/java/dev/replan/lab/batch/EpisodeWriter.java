package dev.replan.lab.batch;

import dev.replan.lab.store.EnvironmentValues;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import dev.replan.lab.store.StoredEpisode;
import dev.replan.worlds.episode.EpisodeResult;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;

/** Takes episodes from any thread, and commits them in batches on the thread of the store. */
final class EpisodeWriter {
  /** Past this many the episodes wait for the disk, which bounds the memory of a batch. */
  private static final int MOST_WAITING = 1 << 17;

  private final BlockingQueue<StoredEpisode> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
  private final RunStore store;
  private final CurrentCode code;
  private final EnvironmentValues secrets;
  private final long sittingId;
  private Sitting sitting;

  EpisodeWriter(RunStore store, Sitting sitting, Workload workload) {
    this.code = workload.code();
    this.secrets = EnvironmentValues.of(workload.experiment());
    this.store = store;
    this.sitting = sitting;
    this.sittingId = sitting.id();
  }

  void accept(FinishedEpisode row) {
    EpisodeKey key = EpisodeKey.of(row.episode());
    EpisodeResult result = secrets.removeFrom(row.result());
    try {
      waiting.put(
          StoredEpisode.of(key, row.episode().setup().seed(), result, sittingId, code.of(key)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  void commit() {
    commit(episode -> true);
  }

  /**
   * Commits after an interruption. The signal may have reached a planner's program first, so an
   * episode with a failed call is left for the next sitting.
   */
  void commitUntroubled() {
    commit(episode -> episode.result().problem().isEmpty());
  }

  long committed() {
    return sitting.episodes();
  }

  private void commit(Predicate<StoredEpisode> sound) {
    List<StoredEpisode> ended = new ArrayList<>();
    waiting.drainTo(ended);
    ended.removeIf(sound.negate());
    if (!ended.isEmpty()) {
      Sitting later = sitting.plus(ended.size());
      store.record(ended, List.of(later));
      sitting = later;
    }
  }
}
