package dev.replan.lab.shard;

import dev.replan.config.InputException;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import dev.replan.worlds.Factor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The stores in some runs' folders and in their shards, and the experiment that they make up.
 *
 * @param stores in the order given, each once
 * @param cuts the numbers of shards into which the experiment was cut
 */
record Sources(List<Source> stores, Manifest manifest, Set<Integer> cuts) {

  /**
   * One store.
   *
   * @param followsRun whether it is a shard that takes its experiment from the folder above,
   *     because it was submitted from there or has been merged into it
   */
  record Source(Path folder, boolean followsRun) {}

  /** Refuses a folder that holds neither a store nor shards. */
  static Sources in(List<Path> folders) throws IOException {
    Map<Path, Source> stores = new LinkedHashMap<>();
    Set<Path> submittedShards = new HashSet<>();
    for (Path folder : folders) {
      RunFolder run = new RunFolder(folder);
      List<Path> shards = run.shards();
      if (shards.isEmpty() || RunStore.existsIn(folder)) {
        RunStore.open(folder).close();
        stores.putIfAbsent(folder.toRealPath(), new Source(folder, false));
      }
      boolean submitted = run.submitted().isPresent();
      Set<Sitting> merged =
          shards.isEmpty() || !RunStore.existsIn(folder) ? Set.of() : sittingsIn(folder);
      submittedShards.addAll(submitted ? shards : List.of());
      for (Path shard : shards) {
        stores.putIfAbsent(
            shard.toRealPath(),
            new Source(
                shard, submitted || (!merged.isEmpty() && merged.containsAll(sittingsIn(shard)))));
      }
    }
    Set<Integer> cuts = new TreeSet<>();
    Map<Manifest, Instant> versions = new HashMap<>();
    for (Source source : stores.values()) {
      if (submittedShards.contains(source.folder())) {
        continue;
      }
      try (RunStore store = RunStore.open(source.folder())) {
        cuts.add(RunFolder.submitted(store).orElseGet(() -> Shard.of(store).count()));
        if (!source.followsRun()) {
          versions.merge(store.manifest(), lastUse(store), (a, b) -> a.isAfter(b) ? a : b);
        }
      }
    }
    cuts.remove(Shard.WHOLE.count());
    return new Sources(List.copyOf(stores.values()), union(versions), cuts);
  }

  private static Set<Sitting> sittingsIn(Path folder) {
    try (RunStore store = RunStore.open(folder)) {
      return Set.copyOf(store.sittings());
    }
  }

  private static Instant lastUse(RunStore store) {
    return store.sittings().stream()
        .map(Sitting::updated)
        .max(Instant::compareTo)
        .orElse(Instant.MIN);
  }

  /** The largest version sets the order, or else the latest, whichever store was named first. */
  private static Manifest union(Map<Manifest, Instant> versions) {
    Comparator<Map.Entry<Manifest, Instant>> precedence =
        Comparator.<Map.Entry<Manifest, Instant>>comparingLong(v -> v.getKey().episodeCount())
            .thenComparing(Map.Entry::getValue)
            .thenComparing(version -> version.getKey().toString());
    List<List<String>> factors =
        versions.keySet().stream()
            .map(version -> version.factors().stream().map(Factor::name).toList())
            .distinct()
            .toList();
    if (factors.size() > 1) {
      throw new InputException(
          "these runs set different factors, %s and %s, so their rows do not fit one table"
              .formatted(factors.get(0), factors.get(1)));
    }
    Manifest union =
        versions.entrySet().stream()
            .sorted(precedence.reversed())
            .map(Map.Entry::getKey)
            .reduce(Manifest::union)
            .orElseThrow();
    if (union.episodeCount() > Experiment.MAX_EPISODES) {
      throw new InputException(
          "together these runs pass the limit of " + Experiment.MAX_EPISODES + " episodes");
    }
    return union;
  }
}
