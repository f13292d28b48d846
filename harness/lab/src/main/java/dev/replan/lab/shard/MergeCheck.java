package dev.replan.lab.shard;

import dev.replan.config.InputException;
import dev.replan.lab.shard.Sources.Source;
import dev.replan.lab.store.CodeMixture;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Differences;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Reads the stores of a merge before anything is written, and finds what speaks against it. */
final class MergeCheck {
  private final Sources sources;
  private final Coverage coverage;
  private final Agreement agreement;
  private final CodeMixture code = new CodeMixture();
  private final Map<Path, Predicate<StoredEpisode>> outdated = new HashMap<>();

  /** Refuses stores in which one name means two things. */
  MergeCheck(Sources sources, boolean acceptPlanners) {
    this.sources = sources;
    coverage = new Coverage(new Numbering(sources.manifest()));
    agreement = new Agreement(coverage.numbering());
    forEachStore(
        (source, store) -> {
          store.verify();
          coverage.addSuperseded(store);
        });
    // The planners of such a shard have been compared with those of its run already.
    forEachStore((source, store) -> compare(store, acceptPlanners || source.followsRun()));
    forEachStore((source, store) -> store.scan(episode -> add(source.folder(), episode)));
  }

  /** Returns a test for those rows of a folder that have no place in the joined run. */
  Predicate<StoredEpisode> outdatedIn(Path folder) {
    return Objects.requireNonNull(outdated.get(folder));
  }

  void requireOneBuild() {
    List<String> mixtures = code.builds();
    if (!mixtures.isEmpty()) {
      throw new InputException(
          "the folders were run by different code:\n  "
              + String.join("\n  ", mixtures)
              + "\nNothing was merged. Run or submit the outdated folders again with "
              + CodeVersion.OPTION
              + ", which keeps their old rows in the store.");
    }
  }

  void requireAgreement() {
    agreement.require();
  }

  private void compare(RunStore store, boolean acceptPlanners) {
    Predicate<EpisodeKey> redefined =
        Differences.affecting(store.described(), sources.manifest(), acceptPlanners);
    // The errors of something else are missing episodes of this.
    Predicate<StoredEpisode> stale =
        episode ->
            coverage.isSuperseded(episode) || (episode.isFaulty() && redefined.test(episode.key()));
    outdated.put(store.folder(), stale);
    Manifest used = store.usedBy(episode -> count(episode, stale));
    Differences.refuse(
        Differences.between(used, sources.manifest(), acceptPlanners),
        store.folder(),
        "its episodes conflict with the experiment of the other folders",
        "Nothing was merged.");
  }

  /** Counts a row unless it is outdated, and returns whether it did. */
  private boolean count(StoredEpisode episode, Predicate<StoredEpisode> stale) {
    if (stale.test(episode)) {
      return false;
    }
    coverage.add(episode);
    return true;
  }

  private void add(Path folder, StoredEpisode episode) {
    EpisodeKey key = episode.key();
    if (coverage.numbering().number(key).isPresent()
        && !outdatedIn(folder).test(episode)
        && !coverage.isOutranked(episode)) {
      agreement.add(folder, episode);
      code.add(key.agent(), key.className(), episode.code());
    }
  }

  private void forEachStore(BiConsumer<Source, RunStore> visitor) {
    for (Source source : sources.stores()) {
      try (RunStore store = RunStore.open(source.folder())) {
        visitor.accept(source, store);
      }
    }
  }
}
