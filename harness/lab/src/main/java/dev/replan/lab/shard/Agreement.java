package dev.replan.lab.shard;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.StoredEpisode;
import dev.replan.worlds.episode.EpisodeResult;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Checks that stores which hold the same episode hold the same result. A faulty row is no result.
 */
final class Agreement {
  private final Numbering numbering;
  private final Set<Path> folders = new LinkedHashSet<>();
  private final BitSet seen = new BitSet();
  private final int[] fingerprints;
  private final BitSet conflicts = new BitSet();

  Agreement(Numbering numbering) {
    this.numbering = numbering;
    this.fingerprints = new int[(int) numbering.size() + 1];
  }

  void add(Path folder, StoredEpisode episode) {
    if (!episode.isFaulty()) {
      folders.add(folder);
      numbering.number(episode.key()).ifPresent(number -> add((int) number, episode));
    }
  }

  /** Refuses the stores if any two disagree, and shows the first episode on which they do. */
  void require() {
    if (conflicts.isEmpty()) {
      return;
    }
    int first = conflicts.nextSetBit(0);
    EpisodeKey key = numbering.key(first);
    StringBuilder text =
        new StringBuilder("the folders conflict: they hold different results for episodes ")
            .append(Ranges.some(conflicts))
            .append(" (" + conflicts.cardinality() + " in all). Episode " + first)
            .append(" is " + key.describe() + ":\n");
    for (Path folder : folders) {
      try (RunStore store = RunStore.open(folder)) {
        store.scan(
            episode -> {
              if (episode.key().equals(key)) {
                text.append("  " + folder + ": " + describe(episode.result()) + "\n");
              }
            });
      }
    }
    throw new InputException(
        text
            + "Nothing was merged. With measured deliberation no two runs of an episode agree;"
            + " 'replan merge --keep-first' keeps the result of the first folder that has one.");
  }

  private void add(int number, StoredEpisode episode) {
    if (!seen.get(number)) {
      seen.set(number);
      fingerprints[number] = episode.fingerprint();
    } else if (fingerprints[number] != episode.fingerprint()) {
      conflicts.set(number);
    }
  }

  private static String describe(EpisodeResult result) {
    return "%s after %s s and %s actions, with %s s of deliberation"
        .formatted(
            Names.of(result.outcome()),
            Quantities.plain(result.elapsed()),
            result.actions(),
            Quantities.plain(result.deliberation()));
  }
}
