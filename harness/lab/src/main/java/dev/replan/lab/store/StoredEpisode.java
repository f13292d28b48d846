package dev.replan.lab.store;

import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Recording;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * An episode that has ended.
 *
 * @param result without {@link EpisodeResult#recording()}, which is kept packed in {@code calls}
 * @param sitting the {@link Sitting#id()} of the command that ran it
 */
public record StoredEpisode(
    EpisodeKey key, long seed, EpisodeResult result, PackedCalls calls, long sitting) {

  public static StoredEpisode of(EpisodeSpec episode, EpisodeResult result, long sitting) {
    EpisodeResult figures = result.with(Recording.NONE);
    return new StoredEpisode(
        EpisodeKey.of(episode),
        episode.setup().seed(),
        figures,
        PackedCalls.of(result.recording().calls()),
        sitting);
  }

  public boolean isError() {
    return result.outcome() == Outcome.ERROR;
  }

  /** Returns a CRC-32 of the figures. Two runs of an episode agree if they have the same. */
  public int fingerprint() {
    ByteBuffer figures =
        ByteBuffer.allocate(Long.BYTES * 10)
            .putLong(seed)
            .putLong(result.outcome().name().hashCode())
            // Adding zero turns -0.0 into 0.0, as SQLite does.
            .putDouble(result.elapsed() + 0.0)
            .putDouble(result.deliberation() + 0.0)
            .putLong(result.actions())
            .putLong(result.droppedPlans())
            .putLong(result.calls().total())
            .putLong(result.calls().unsolvable())
            .putLong(result.calls().gaveUp())
            .putLong(result.calls().failed());
    CRC32 crc = new CRC32();
    crc.update(figures.array());
    return (int) crc.getValue();
  }
}
