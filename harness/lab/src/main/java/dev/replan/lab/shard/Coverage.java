package dev.replan.lab.shard;

import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.util.BitSet;
import java.util.OptionalLong;

/** Which of an experiment's episodes have ended, by number, in one store or several. */
public final class Coverage {
  private final Numbering numbering;
  private final BitSet results = new BitSet();
  private final BitSet errors = new BitSet();
  private long unlisted;
  private long failedCalls;

  public Coverage(Numbering numbering) {
    this.numbering = numbering;
  }

  /** Counts a store's episodes as ended. */
  public Coverage add(RunStore store) {
    store.scan(this::add);
    return this;
  }

  /** Counts an episode as ended, and returns whether that adds to what was known. */
  boolean add(StoredEpisode episode) {
    OptionalLong found = numbering.number(episode.key());
    if (found.isEmpty()) {
      unlisted++;
      return false;
    }
    int number = (int) found.getAsLong();
    if (results.get(number) || (episode.isError() && errors.get(number))) {
      return false;
    }
    failedCalls += episode.isError() ? 0 : episode.result().calls().failed();
    results.set(number, !episode.isError());
    errors.set(number, episode.isError());
    return true;
  }

  public Numbering numbering() {
    return numbering;
  }

  /** Returns the episodes of a share that are still to be run. */
  public BitSet missing(BitSet share, boolean retryErrors) {
    BitSet missing = (BitSet) share.clone();
    missing.andNot(results);
    if (!retryErrors) {
      missing.andNot(errors);
    }
    return missing;
  }

  public BitSet missing(boolean retryErrors) {
    return missing(Shard.WHOLE.share(numbering), retryErrors);
  }

  /** Returns the episodes that have ended in an error and in nothing else. */
  public BitSet errors() {
    return (BitSet) errors.clone();
  }

  /** Counts the episodes that ended in an error as never run. */
  public void forgetErrors() {
    errors.clear();
  }

  long ended() {
    return (long) results.cardinality() + errors.cardinality();
  }

  /** Counts the planner calls that failed in episodes which have a result. */
  long failedCalls() {
    return failedCalls;
  }

  /** Counts the stored episodes that the experiment no longer lists. */
  public long unlisted() {
    return unlisted;
  }

  /** Returns the indices of those of {@code count} shards that hold any of these episodes. */
  public BitSet shardsOf(BitSet episodes, int count) {
    BitSet shards = new BitSet();
    episodes.stream().forEach(n -> shards.set(Shard.holding(numbering.key(n), count).index()));
    return shards;
  }
}
