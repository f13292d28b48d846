package dev.replan.lab.shard;

import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Which of an experiment's episodes have ended, by number, in one store or several. */
public final class Coverage {
  private final Numbering numbering;
  private final BitSet results = new BitSet();
  private final BitSet unsettled = new BitSet();
  private final BitSet errors = new BitSet();

  /** By sitting, the episodes whose rows some store has put aside. Another may hold a copy. */
  private final Map<Long, BitSet> superseded = new HashMap<>();

  private final Set<Map.Entry<Long, EpisodeKey>> supersededUnlisted = new HashSet<>();
  private long unlisted;
  private long failedCalls;

  public Coverage(Numbering numbering) {
    this.numbering = numbering;
  }

  /** Counts a store's episodes as ended. */
  public Coverage add(RunStore store) {
    addSuperseded(store);
    store.scan(this::add);
    return this;
  }

  /** Notes the rows that a store has put aside, so that their copies do not count either. */
  public void addSuperseded(RunStore store) {
    store.scanSuperseded(this::supersede);
  }

  /** Counts a row, and any copy of it, as put aside. */
  public void supersede(StoredEpisode episode) {
    numbering
        .number(episode.key())
        .ifPresentOrElse(
            number ->
                superseded
                    .computeIfAbsent(episode.sitting(), any -> new BitSet())
                    .set((int) number),
            () -> supersededUnlisted.add(Map.entry(episode.sitting(), episode.key())));
  }

  public boolean isSuperseded(StoredEpisode episode) {
    OptionalLong number = numbering.number(episode.key());
    if (number.isEmpty()) {
      return supersededUnlisted.contains(Map.entry(episode.sitting(), episode.key()));
    }
    BitSet numbers = superseded.get(episode.sitting());
    return numbers != null && numbers.get((int) number.getAsLong());
  }

  /** Returns whether a row is faulty, and a better one of the same episode has been counted. */
  public boolean isOutranked(StoredEpisode episode) {
    int number = (int) numbering.number(episode.key()).orElse(0);
    return (episode.isFaulty() && results.get(number))
        || (episode.isError() && unsettled.get(number));
  }

  /** Counts an episode as ended, and returns whether that adds to what was known. */
  public boolean add(StoredEpisode episode) {
    OptionalLong found = numbering.number(episode.key());
    if (found.isEmpty()) {
      unlisted++;
      return false;
    }
    int number = (int) found.getAsLong();
    BitSet alike = episode.isError() ? errors : episode.isUnsettled() ? unsettled : results;
    if (alike.get(number) || isOutranked(episode) || isSuperseded(episode)) {
      return false;
    }
    failedCalls += episode.isError() ? 0 : episode.result().calls().failed();
    errors.clear(number);
    unsettled.clear(number);
    alike.set(number);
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
      missing.andNot(unsettled);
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

  /** Returns the episodes in which a planner call failed. */
  BitSet unsettled() {
    return (BitSet) unsettled.clone();
  }

  long ended() {
    return (long) results.cardinality() + unsettled.cardinality() + errors.cardinality();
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
