package dev.replan.report.dataset;

import dev.replan.report.dataset.EpisodeRow.Circumstances;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Numbers the different maps of a file. Replan derives an episode's seed from its map and adds the
 * repeat, so a map that is listed twice, under any name or class, is known by its seeds. The
 * classes of a sweep play the same maps, unless it sweeps the generator.
 */
final class MapNumbers {
  /** Smaller seeds were counted off by another tool, and say nothing about the map. */
  private static final long LEAST_DERIVED_SEED = 1 << 16;

  private record Listing(String worldClass, String map) {}

  private record SeedOrigin(FactorLevels levels, long seed) {}

  private record Playing(String agent, String worldClass, FactorLevels levels, long seed) {}

  private final Map<Circumstances, Integer> numbers = new HashMap<>();

  MapNumbers(List<EpisodeRow> rows, Headings headings) {
    Set<Column> columns = headings.columns();
    Map<String, String> families = families(headings.sweeps());
    boolean derived =
        columns.contains(Column.REPEAT) && (columns.contains(Column.RULES) || seedsFitMaps(rows));
    Map<Listing, Integer> listings = new HashMap<>();
    Map<SeedOrigin, Integer> origins = new HashMap<>();
    List<Integer> sameAs = new ArrayList<>();
    for (EpisodeRow row : rows) {
      String family = families.getOrDefault(row.worldClass(), row.worldClass());
      int listing = listings.computeIfAbsent(new Listing(family, row.map()), any -> sameAs.size());
      if (listing == sameAs.size()) {
        sameAs.add(listing);
      }
      numbers.putIfAbsent(row.circumstances(), listing);
      long seed = row.trial().seed() - row.trial().repeat();
      if (derived && seed >= LEAST_DERIVED_SEED) {
        int first = origins.computeIfAbsent(new SeedOrigin(row.levels(), seed), any -> listing);
        sameAs.set(root(sameAs, listing), root(sameAs, first));
      }
    }
    numbers.replaceAll((circumstances, listing) -> root(sameAs, listing));
  }

  int of(EpisodeRow row) {
    return Objects.requireNonNull(numbers.get(row.circumstances()));
  }

  /** Returns the names of swept classes without the values that leave their maps alone. */
  private static Map<String, String> families(List<SweptColumn> sweeps) {
    Map<String, String> families = new HashMap<>();
    for (SweptColumn column : sweeps) {
      if (column.owner() == Column.CLASS && !column.key().matches("generate(\\..*)?")) {
        column
            .values()
            .forEach(
                (name, value) -> {
                  String rest = families.getOrDefault(name, name);
                  families.put(name, value.removedFrom(rest).orElse(rest));
                });
      }
    }
    return families;
  }

  private static int root(List<Integer> sameAs, int listing) {
    int root = listing;
    while (sameAs.get(root) != root) {
      root = sameAs.get(root);
    }
    return root;
  }

  /**
   * Another tool may give all maps the same seeds. Then one seed has several results in a class.
   */
  private static boolean seedsFitMaps(List<EpisodeRow> rows) {
    Map<Playing, EpisodeRow> first = new HashMap<>();
    Set<Long> seeds = new HashSet<>();
    Set<Long> contradicted = new HashSet<>();
    for (EpisodeRow row : rows) {
      long seed = row.trial().seed();
      var playing = new Playing(row.agent(), row.worldClass(), row.levels(), seed);
      EpisodeRow other = first.computeIfAbsent(playing, any -> row);
      seeds.add(seed);
      if (other.ending() != row.ending() && !other.map().equals(row.map())) {
        contradicted.add(seed);
      }
    }
    // In a large run, a few seeds of different maps meet by chance.
    return contradicted.size() <= seeds.size() / 100;
  }
}
