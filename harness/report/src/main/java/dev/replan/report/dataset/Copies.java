package dev.replan.report.dataset;

import dev.replan.report.dataset.EpisodeRow.Circumstances;
import dev.replan.report.dataset.EpisodeRow.Thinking;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the rows that are one episode over again: they have the same agent, map, circumstances and
 * result, and either the same seed or no use for one.
 */
final class Copies {
  private record Playthrough(
      OutcomeKind ending,
      double time,
      double elapsed,
      int actions,
      Thinking thinking,
      Map<String, Double> measures) {
    Playthrough(EpisodeRow row) {
      this(row.ending(), row.time(), row.elapsed(), row.actions(), row.thinking(), row.measures());
    }
  }

  private record Original(
      String agent,
      int map,
      FactorLevels levels,
      double timeout,
      List<Long> draw,
      Playthrough course) {}

  private final IdentityHashMap<EpisodeRow, EpisodeRow> originals = new IdentityHashMap<>();

  Copies(List<EpisodeRow> rows, Set<Column> columns, MapNumbers maps) {
    if (!columns.containsAll(List.of(Column.MAP, Column.SEED))) {
      return;
    }
    Map<Circumstances, List<EpisodeRow>> repeats =
        rows.stream().collect(Collectors.groupingBy(EpisodeRow::circumstances));
    repeats.values().stream()
        .collect(Collectors.groupingBy(alike -> maps.of(alike.get(0))))
        .values()
        .forEach(ofOneMap -> find(ofOneMap, columns, maps));
  }

  /** Copies are on one map, so a map at a time keeps the table small. */
  private void find(List<List<EpisodeRow>> repeats, Set<Column> columns, MapNumbers maps) {
    Map<Original, EpisodeRow> first = new HashMap<>();
    for (List<EpisodeRow> alike : repeats) {
      Set<String> certain = agentsWithoutChance(alike, columns);
      for (EpisodeRow row : alike) {
        List<Long> draw =
            certain.contains(row.agent())
                ? List.of()
                : List.of(row.trial().seed(), (long) row.trial().repeat());
        var key =
            new Original(
                row.agent(), maps.of(row), row.levels(), row.timeout(), draw, new Playthrough(row));
        EpisodeRow original = first.putIfAbsent(key, row);
        if (original != null) {
          originals.put(original, original);
          originals.put(row, original);
        }
      }
    }
  }

  boolean isEmpty() {
    return originals.isEmpty();
  }

  /** Returns the same object for all copies of an episode. */
  EpisodeRow original(EpisodeRow row) {
    return originals.getOrDefault(row, row);
  }

  /**
   * An impact of 0 leaves the world alone, so an agent whose repeats agree used no chance. Where
   * the world has no impact, it takes every agent's repeats to agree, in a file that gives details.
   */
  private static Set<String> agentsWithoutChance(List<EpisodeRow> repeats, Set<Column> columns) {
    double impact = FactorColumn.IMPACT.of(repeats.get(0));
    if (impact > 0) {
      return Set.of();
    }
    Map<String, Set<Playthrough>> courses =
        repeats.stream()
            .collect(
                Collectors.groupingBy(
                    EpisodeRow::agent, Collectors.mapping(Playthrough::new, Collectors.toSet())));
    boolean someVary = courses.values().removeIf(seen -> seen.size() > 1);
    return impact == 0 || (!someVary && columns.contains(Column.ELAPSED))
        ? courses.keySet()
        : Set.of();
  }
}
