package dev.replan.report.compare;

import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.RunEpisodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One side of a comparison.
 *
 * @param record what its store knows; none for an episodes file
 */
public record ComparedRun(Path path, Dataset episodes, Optional<RunRecord> record) {
  /**
   * Written prices are multiples of this many seconds, and a clock's readings seldom are. It must
   * be more than a microsecond, to which a file rounds every time.
   */
  private static final double PRICE_STEP = 1e-5;

  /**
   * How a run was made.
   *
   * @param provenance by label
   * @param code what ran each agent's episodes
   */
  public record RunRecord(
      Manifest manifest, Map<String, String> provenance, Map<String, Set<CodeVersion>> code) {
    static RunRecord of(RunStore store) {
      Map<String, String> provenance = new HashMap<>();
      Provenance.of(store).forEach(line -> provenance.put(line.getKey(), line.getValue()));
      Map<String, Set<CodeVersion>> code = new HashMap<>();
      store.forEach(
          (episode, number) ->
              code.computeIfAbsent(episode.key().agent(), any -> new HashSet<>())
                  .add(episode.code()));
      return new RunRecord(store.manifest(), provenance, code);
    }
  }

  /** Reads a run's folder or an episodes file, and changes neither. */
  public static ComparedRun read(Path path) throws IOException {
    if (RunStore.existsIn(path)) {
      try (RunStore store = RunStore.open(path)) {
        return new ComparedRun(path, RunEpisodes.of(store), Optional.of(RunRecord.of(store)));
      }
    }
    Path file = Files.isDirectory(path) ? RunEpisodes.fileIn(path) : path;
    return new ComparedRun(path, DatasetFile.read(file), Optional.empty());
  }

  Optional<Manifest> manifest() {
    return record.map(RunRecord::manifest);
  }

  Optional<Manifest.AgentEntry> entry(String agent) {
    return manifest().flatMap(found -> found.agent(agent));
  }

  /** Returns how many of the run's episodes have not ended. */
  long missing() {
    return manifest().map(found -> found.episodeCount() - episodes.size()).orElse(0L);
  }

  Dataset of(String agent) {
    return episodes.where(row -> row.agent().equals(agent));
  }

  /**
   * Tells whether an agent plays a seed the same way every time. A file shows that by its copies.
   */
  boolean repeats(String agent) {
    return entry(agent)
        .map(Manifest.AgentEntry::repeatable)
        .orElseGet(() -> Arrays.stream(of(agent).copyCounts()).allMatch(count -> count > 1));
  }

  /** Tells whether an agent's thinking was timed by a clock, or in a file, may have been. */
  boolean isTimed(String agent) {
    return entry(agent)
        .map(Manifest.AgentEntry::isMeasured)
        .orElseGet(
            () ->
                of(agent).rows().stream()
                    .filter(EpisodeRow::success)
                    .anyMatch(
                        row ->
                            Math.abs(Math.IEEEremainder(row.thinking().seconds(), PRICE_STEP))
                                > PRICE_STEP / 100));
  }
}
