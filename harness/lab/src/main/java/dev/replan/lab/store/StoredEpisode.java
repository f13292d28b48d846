package dev.replan.lab.store;

import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Recording;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * An episode that has ended.
 *
 * @param result without {@link EpisodeResult#recording()}, which is kept packed in {@code
 *     recording}
 * @param sitting the {@link Sitting#id()} of the command that ran it
 */
public record StoredEpisode(
    EpisodeKey key,
    long seed,
    EpisodeResult result,
    PackedRecording recording,
    long sitting,
    CodeVersion code) {

  public static StoredEpisode of(
      EpisodeKey key, long seed, EpisodeResult result, long sitting, CodeVersion code) {
    return new StoredEpisode(
        key,
        seed,
        result.with(Recording.NONE),
        PackedRecording.of(result.recording()),
        sitting,
        code);
  }

  /** Returns the result with its recording. */
  public EpisodeResult unpack() {
    return result.with(recording.unpack());
  }

  /** Returns whether a planner call failed, so that the outcome, won or lost, is in doubt. */
  public boolean isUnsettled() {
    return !isError() && result.calls().failed() > 0;
  }

  /** Returns whether this is an error or unsettled, and so gives way to another run of it. */
  public boolean isFaulty() {
    return isError() || isUnsettled();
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
    new TreeMap<>(result.measures())
        .forEach(
            (name, value) -> {
              crc.update(name.getBytes(StandardCharsets.UTF_8));
              crc.update(ByteBuffer.allocate(Double.BYTES).putDouble(value + 0.0).array());
            });
    return (int) crc.getValue();
  }
}
