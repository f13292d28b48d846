package dev.replan.report.compare;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.statistics.PairedLead;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Pairs an agent's episodes in two runs by their map, condition and seed or repeat. */
final class RunPairing {
  private record MapListing(String worldClass, String map, String rules) {
    MapListing(EpisodeRow row) {
      this(row.worldClass(), row.map(), row.circumstances().rules());
    }
  }

  /** Ways to know a map again, the surest first. An empty list is no key. */
  private static final List<Function<MapListing, List<String>>> KEYS =
      List.of(
          map -> List.of(map.worldClass(), map.map(), map.rules()),
          map -> map.rules().isEmpty() ? List.of() : List.of(map.worldClass(), map.rules()),
          map -> map.rules().isEmpty() ? List.of() : List.of(map.rules()),
          map -> List.of(map.worldClass(), map.map()));

  private RunPairing() {}

  static List<EpisodePair> of(Dataset before, Dataset after) {
    Map<MapListing, Dataset> old = before.by(MapListing::new);
    Map<MapListing, Dataset> next = after.by(MapListing::new);
    // Without fingerprints, other seeds may mean other maps. Few maps are taken on trust.
    boolean doubt =
        !(before.has(Column.RULES) && after.has(Column.RULES))
            && before.mapCount() >= PairedLead.FEWEST_MAPS;
    List<EpisodePair> pairs = new ArrayList<>();
    for (Function<MapListing, List<String>> key : KEYS) {
      List<MapListing> keyed =
          old.keySet().stream().filter(map -> !key.apply(map).isEmpty()).toList();
      match(
          keyed,
          List.copyOf(next.keySet()),
          key,
          (one, other) ->
              pairs.addAll(
                  onMap(
                      Objects.requireNonNull(old.remove(one)),
                      Objects.requireNonNull(next.remove(other)),
                      doubt)));
    }
    return pairs;
  }

  private static List<EpisodePair> onMap(Dataset before, Dataset after, boolean doubt) {
    Map<FactorLevels, Dataset> conditions = after.by(EpisodeRow::levels);
    List<EpisodePair> pairs = new ArrayList<>();
    before
        .by(EpisodeRow::levels)
        .forEach(
            (levels, one) -> {
              Dataset other = conditions.get(levels);
              if (other != null) {
                pairs.addAll(inCell(one.rows(), other.rows()));
              }
            });
    // A seed derives from its map, but not from the rules.
    boolean redrawn =
        pairs.stream().noneMatch(EpisodePair::sharesSeed)
            && (doubt || pairs.stream().anyMatch(EpisodePair::hasOtherRules));
    return pairs.stream()
        .map(pair -> new EpisodePair(pair.before(), pair.after(), redrawn))
        .toList();
  }

  private static List<EpisodePair> inCell(List<EpisodeRow> before, List<EpisodeRow> after) {
    List<EpisodePair> pairs = new ArrayList<>();
    BiConsumer<EpisodeRow, EpisodeRow> add =
        (one, other) -> pairs.add(new EpisodePair(one, other, false));
    match(before, after, row -> List.of(row.trial().seed(), row.trial().repeat()), add);
    if (pairs.isEmpty()) {
      match(before, after, row -> row.trial().seed(), add);
    }
    if (pairs.isEmpty()) {
      match(before, after, row -> row.trial().repeat(), add);
    }
    return pairs;
  }

  /** Joins items that have equal keys, each at most once and in their order. */
  private static <T> void match(
      List<T> first, List<T> second, Function<T, ?> key, BiConsumer<T, T> join) {
    Map<Object, Deque<T>> waiting = new HashMap<>();
    second.forEach(
        item -> waiting.computeIfAbsent(key.apply(item), any -> new ArrayDeque<>(1)).add(item));
    for (T item : first) {
      Deque<T> partners = waiting.get(key.apply(item));
      if (partners != null && !partners.isEmpty()) {
        join.accept(item, partners.remove());
      }
    }
  }
}
