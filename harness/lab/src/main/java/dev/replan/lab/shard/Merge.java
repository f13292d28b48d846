package dev.replan.lab.shard;

import dev.replan.lab.shard.Sources.Source;
import dev.replan.lab.store.RunFiles;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/**
 * Joins stores into one. The others are only read, and nothing is written unless all agree.
 *
 * @param keepFirst whether the first result of an episode stands when a later one disagrees
 * @param acceptPlanners whether outside planners may differ between the stores
 */
public record Merge(boolean keepFirst, boolean acceptPlanners) {
  private static final int ROWS_A_COMMIT = 20_000;

  /**
   * What a merge came to.
   *
   * @param added the episodes that the target did not have
   * @param gaps a sentence on what is still missing, if anything is
   */
  public record Merged(long added, Optional<String> gaps) {}

  /**
   * Takes in what the shards below a folder have finished. The caller holds its lock.
   *
   * @param anyCode whether their code may differ, as the caller is about to supersede what is
   *     outdated
   */
  public void gather(Path folder, boolean anyCode) throws IOException {
    if (!new RunFolder(folder).shards().isEmpty()) {
      into(folder, List.of(folder), anyCode);
    }
  }

  /** Refuses folders that hold no run, before a target is made for them. */
  public static void requireRuns(List<Path> folders) throws IOException {
    Sources.in(folders);
  }

  /** Adds the runs in some folders to the one in {@code target}. The caller holds its lock. */
  public Merged into(Path target, List<Path> folders) throws IOException {
    return into(target, folders, false);
  }

  private Merged into(Path target, List<Path> folders, boolean anyCode) throws IOException {
    RunFiles.requireRoom(target);
    List<Path> all = new ArrayList<>(folders);
    if (RunStore.existsIn(target)) {
      all.add(0, target);
    }
    Sources sources = Sources.in(all);
    MergeCheck check = new MergeCheck(sources, acceptPlanners);
    if (!anyCode) {
      check.requireOneBuild();
    }
    if (!keepFirst && !anyCode) {
      check.requireAgreement();
    }
    Optional<Predicate<StoredEpisode>> outdated =
        RunStore.existsIn(target) ? Optional.of(check.outdatedIn(target)) : Optional.empty();
    try (RunStore store = RunStore.openFor(target, sources.manifest(), outdated)) {
      Shard.WHOLE.noteIn(store);
      Coverage coverage = new Coverage(store.numbering()).add(store);
      long added = 0;
      for (Source source : sources.stores()) {
        if (!Files.isSameFile(source.folder(), target)) {
          added += copy(source.folder(), check.outdatedIn(source.folder()), store, coverage);
        }
      }
      return new Merged(added, gaps(target, coverage, sources.cuts()));
    }
  }

  private static long copy(
      Path folder, Predicate<StoredEpisode> outdated, RunStore target, Coverage coverage) {
    try (RunStore source = RunStore.open(folder)) {
      target.record(List.of(), source.sittings());
      List<StoredEpisode> pending = new ArrayList<>();
      AtomicLong added = new AtomicLong();
      source.scan(
          episode -> {
            if (!outdated.test(episode) && coverage.add(episode)) {
              pending.add(episode);
              if (added.incrementAndGet() % ROWS_A_COMMIT == 0) {
                target.record(pending, List.of());
                pending.clear();
              }
            }
          });
      target.record(pending, source.sittings());
      return added.get();
    }
  }

  private static Optional<String> gaps(Path run, Coverage coverage, Set<Integer> cuts)
      throws IOException {
    BitSet missing = coverage.missing(false);
    if (missing.isEmpty()) {
      return Optional.empty();
    }
    String text =
        "%s of %s episodes are missing: %s"
            .formatted(missing.cardinality(), coverage.numbering().size(), Ranges.some(missing));
    for (int count : cuts) {
      BitSet shards = coverage.shardsOf(missing, count);
      text +=
          shards.cardinality() == 1
              ? ". They belong to shard " + Ranges.all(shards) + "/" + count
              : ". They belong to shards " + Ranges.all(shards) + " of " + count;
      for (String line : ShardLogs.ofStopped(run, shards, count)) {
        text += "\n" + line;
      }
    }
    return Optional.of(text);
  }
}
