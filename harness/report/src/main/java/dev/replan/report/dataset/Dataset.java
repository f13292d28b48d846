package dev.replan.report.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Episodes, and which columns their file fills. */
public final class Dataset {
  private final List<EpisodeRow> rows;
  private final Headings headings;
  private final MapNumbers maps;
  private final Copies copies;
  private final Map<String, List<Double>> levels = new ConcurrentHashMap<>();

  private Dataset(List<EpisodeRow> rows, Headings headings, MapNumbers maps, Copies copies) {
    this.rows = Collections.unmodifiableList(rows);
    this.headings = headings;
    this.maps = maps;
    this.copies = copies;
  }

  public static Dataset of(List<EpisodeRow> rows, Headings headings) {
    var maps = new MapNumbers(rows, headings.columns());
    return new Dataset(rows, headings, maps, new Copies(rows, headings.columns(), maps));
  }

  /** Returns the same episodes, with the units and help that a store knows. */
  public Dataset describedBy(List<FactorColumn> factors, List<MeasureColumn> measures) {
    var described =
        new Headings(
            headings.columns(),
            prefer(factors, factors(), FactorColumn::name),
            prefer(measures, measures(), MeasureColumn::name),
            headings.unread());
    return new Dataset(rows, described, maps, copies);
  }

  public List<EpisodeRow> rows() {
    return rows;
  }

  public int size() {
    return rows.size();
  }

  public boolean has(Column... wanted) {
    return headings.columns().containsAll(Arrays.asList(wanted));
  }

  public boolean has(FactorColumn wanted) {
    return factors().stream().anyMatch(wanted::is);
  }

  public List<FactorColumn> factors() {
    return headings.factors();
  }

  public List<MeasureColumn> measures() {
    return headings.measures();
  }

  public List<String> unreadColumns() {
    return headings.unread();
  }

  public Dataset where(Predicate<EpisodeRow> test) {
    return with(rows.stream().filter(test).toList());
  }

  /** Splits the rows. Groups come in the order of their first rows. */
  public <K> Map<K, Dataset> by(Function<EpisodeRow, K> key) {
    Map<K, List<EpisodeRow>> groups = new LinkedHashMap<>();
    for (EpisodeRow row : rows) {
      groups.computeIfAbsent(key.apply(row), unused -> new ArrayList<>()).add(row);
    }
    Map<K, Dataset> parts = new LinkedHashMap<>();
    groups.forEach((value, group) -> parts.put(value, with(group)));
    return parts;
  }

  public SortedMap<Double, Dataset> by(FactorColumn factor) {
    return new TreeMap<>(by(factor::of));
  }

  /** Splits the rows by the levels of some factors, in ascending order. */
  public SortedMap<FactorLevels, Dataset> by(List<FactorColumn> factors) {
    IdentityHashMap<FactorLevels, FactorLevels> kept = new IdentityHashMap<>();
    SortedMap<FactorLevels, Dataset> parts = new TreeMap<>(FactorLevels.order(factors));
    parts.putAll(by(row -> kept.computeIfAbsent(row.levels(), all -> all.only(factors))));
    return parts;
  }

  public SortedMap<String, Dataset> byAgent() {
    return new TreeMap<>(by(EpisodeRow::agent));
  }

  /** Returns no groups if the file has no classes. */
  public Map<String, Dataset> byClass() {
    return has(Column.CLASS) ? by(EpisodeRow::worldClass) : Map.of();
  }

  public List<String> agents() {
    return rows.stream().map(EpisodeRow::agent).distinct().sorted().toList();
  }

  public List<Double> levels(FactorColumn factor) {
    return levels.computeIfAbsent(
        factor.name(), any -> rows.stream().map(factor::of).distinct().sorted().toList());
  }

  /** Returns the values that the file gives, in ascending order, whatever the order of the rows. */
  public double[] values(ToDoubleFunction<EpisodeRow> measure) {
    return rows.stream().mapToDouble(measure).filter(Double::isFinite).sorted().toArray();
  }

  public int count(Predicate<EpisodeRow> test) {
    return (int) rows.stream().filter(test).count();
  }

  /** Tells whether any episode called a planner. */
  public boolean plans() {
    return rows.stream().anyMatch(row -> row.thinking().calls() > 0);
  }

  /** Returns a number that is the same for all episodes on a map, however often it is listed. */
  public int mapOf(EpisodeRow row) {
    return maps.of(row);
  }

  public int mapCount() {
    return (int) rows.stream().mapToInt(maps::of).distinct().count();
  }

  /** Returns one row for each set of copies. */
  public Dataset distinct() {
    Set<EpisodeRow> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return copies.isEmpty() ? this : where(row -> seen.add(copies.original(row)));
  }

  /** Returns, for each row in turn, how many of these rows are that same episode. */
  public int[] copyCounts() {
    IdentityHashMap<EpisodeRow, Integer> counts = new IdentityHashMap<>();
    if (!copies.isEmpty()) {
      rows.forEach(row -> counts.merge(copies.original(row), 1, Integer::sum));
    }
    return rows.stream()
        .mapToInt(row -> counts.isEmpty() ? 1 : counts.getOrDefault(copies.original(row), 1))
        .toArray();
  }

  /** Returns how many independent episodes a mean of these rows is worth (Kish, 1965). */
  public double effectiveSize() {
    double size = size();
    return copies.isEmpty() ? size : size * size / Arrays.stream(copyCounts()).asLongStream().sum();
  }

  private Dataset with(List<EpisodeRow> some) {
    return new Dataset(some, headings, maps, copies);
  }

  private static <T> List<T> prefer(List<T> better, List<T> columns, Function<T, String> name) {
    Map<String, T> byName = new HashMap<>();
    better.forEach(column -> byName.putIfAbsent(name.apply(column), column));
    return columns.stream().map(column -> byName.getOrDefault(name.apply(column), column)).toList();
  }
}
