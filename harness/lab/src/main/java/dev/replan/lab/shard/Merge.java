package dev.replan.lab.shard;

import dev.replan.lab.shard.Sources.Source;
import dev.replan.lab.store.Differences;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.Provenance;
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
  public record Merged(long added, Optional<String> gaps, List<String> warnings) {}

  /** Takes in what the shards below a folder have finished. The caller holds its lock. */
  public void gather(Path folder) throws IOException {
    if (!new RunFolder(folder).shards().isEmpty()) {
      into(folder, List.of(folder));
    }
  }

  /** Refuses folders that hold no run, before a target is made for them. */
  public static void requireRuns(List<Path> folders) throws IOException {
    Sources.in(folders);
  }

  /** Adds the runs in some folders to the one in {@code target}. The caller holds its lock. */
  public Merged into(Path target, List<Path> folders) throws IOException {
    List<Path> all = new ArrayList<>(folders);
    if (RunStore.existsIn(target)) {
      all.add(0, target);
    }
    Sources sources = Sources.in(all);
    check(sources);
    try (RunStore store = RunStore.openFor(target, sources.manifest())) {
      Shard.WHOLE.noteIn(store);
      Coverage coverage = new Coverage(store.numbering()).add(store);
      long added = 0;
      for (Source source : sources.stores()) {
        if (!Files.isSameFile(source.folder(), target)) {
          added += copy(source.folder(), store, coverage);
        }
      }
      return new Merged(
          added,
          gaps(target, coverage, sources.cuts()),
          Provenance.mixedSoftware(store.sittings()));
    }
  }

  private void check(Sources sources) {
    Agreement agreement = new Agreement(new Numbering(sources.manifest()));
    for (Source source : sources.stores()) {
      try (RunStore store = RunStore.open(source.folder())) {
        store.verify();
        // A submitted shard has compared its planners with those of its run already.
        boolean accept = acceptPlanners || source.submitted();
        Differences.refuse(
            Differences.between(store.inUse(), sources.manifest(), accept),
            source.folder(),
            "its episodes conflict with the experiment of the other folders",
            "Nothing was merged.");
        agreement.add(store);
      }
    }
    if (!keepFirst) {
      agreement.require();
    }
  }

  private static long copy(Path folder, RunStore target, Coverage coverage) {
    try (RunStore source = RunStore.open(folder)) {
      target.record(List.of(), source.sittings());
      List<StoredEpisode> pending = new ArrayList<>();
      AtomicLong added = new AtomicLong();
      source.scan(
          episode -> {
            if (coverage.add(episode)) {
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
