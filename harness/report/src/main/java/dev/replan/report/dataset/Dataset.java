package dev.replan.report.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Episodes, and which columns their file fills. */
public final class Dataset {
  /** Equal numbers for equal things, which are much faster to compare than the things. */
  private record RowNumbers(int map, int circumstances, int trial) {}

  private final List<EpisodeRow> rows;
  private final Headings headings;
  private final IdentityHashMap<EpisodeRow, RowNumbers> numbers;
  private final Copies copies;
  private final Map<String, List<Double>> levels = new ConcurrentHashMap<>();

  private Dataset(
      List<EpisodeRow> rows,
      Headings headings,
      IdentityHashMap<EpisodeRow, RowNumbers> numbers,
      Copies copies) {
    this.rows = Collections.unmodifiableList(rows);
    this.headings = headings;
    this.numbers = numbers;
    this.copies = copies;
  }

  public static Dataset of(List<EpisodeRow> rows, Headings headings) {
    var maps = new MapNumbers(rows, headings);
    Map<EpisodeRow.Circumstances, Integer> circumstances = new HashMap<>();
    Map<EpisodeRow.Trial, RowNumbers> trials = new HashMap<>();
    IdentityHashMap<EpisodeRow, RowNumbers> numbers = new IdentityHashMap<>(rows.size());
    for (EpisodeRow row : rows) {
      numbers.put(
          row,
          trials.computeIfAbsent(
              row.trial(),
              trial ->
                  new RowNumbers(
                      maps.of(row),
                      circumstances.computeIfAbsent(
                          trial.circumstances(), any -> circumstances.size()),
                      trials.size())));
    }
    return new Dataset(rows, headings, numbers, new Copies(rows, headings.columns(), maps));
  }

  /** Returns the same episodes, with the units and help that a store knows. */
  public Dataset describedBy(List<FactorColumn> factors, List<MeasureColumn> measures) {
    var described =
        new Headings(
            headings.columns(),
            prefer(factors, factors(), FactorColumn::name),
            prefer(measures, measures(), MeasureColumn::name),
            headings.sweeps(),
            headings.unread());
    return new Dataset(rows, described, numbers, copies);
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

  public List<SweptColumn> sweeps() {
    return headings.sweeps();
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
    Map<FactorLevels, List<EpisodeRow>> groups = new HashMap<>();
    // Rows share their levels, so each object is looked up once.
    IdentityHashMap<FactorLevels, List<EpisodeRow>> groupOf = new IdentityHashMap<>();
    for (EpisodeRow row : rows) {
      groupOf
          .computeIfAbsent(
              row.levels(),
              all -> groups.computeIfAbsent(all.only(factors), any -> new ArrayList<>()))
          .add(row);
    }
    SortedMap<FactorLevels, Dataset> parts = new TreeMap<>(FactorLevels.order(factors));
    groups.forEach((levels, group) -> parts.put(levels, with(group)));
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
        factor.name(),
        any -> by(List.of(factor)).keySet().stream().map(at -> at.get(factor)).toList());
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
    return numbersOf(row).map();
  }

  /** Returns a number that is the same for all episodes with equal circumstances. */
  public int circumstancesOf(EpisodeRow row) {
    return numbersOf(row).circumstances();
  }

  /** Returns a number that is the same for all episodes of a trial. */
  public int trialOf(EpisodeRow row) {
    return numbersOf(row).trial();
  }

  public int mapCount() {
    return (int) rows.stream().mapToInt(this::mapOf).distinct().count();
  }

  /** Returns the same row for all copies of an episode. */
  public EpisodeRow original(EpisodeRow row) {
    return copies.original(row);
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
    int[] sizes = new int[size()];
    Arrays.setAll(
        sizes, i -> counts.isEmpty() ? 1 : counts.getOrDefault(copies.original(rows.get(i)), 1));
    return sizes;
  }

  /** Returns how many independent episodes a mean of these rows is worth (Kish, 1965). */
  public double effectiveSize() {
    double size = size();
    return copies.isEmpty() ? size : size * size / Arrays.stream(copyCounts()).asLongStream().sum();
  }

  private RowNumbers numbersOf(EpisodeRow row) {
    return Objects.requireNonNull(numbers.get(row), "the row is from another file");
  }

  private Dataset with(List<EpisodeRow> some) {
    return new Dataset(some, headings, numbers, copies);
  }

  private static <T> List<T> prefer(List<T> better, List<T> columns, Function<T, String> name) {
    Map<String, T> byName = new HashMap<>();
    better.forEach(column -> byName.putIfAbsent(name.apply(column), column));
    return columns.stream().map(column -> byName.getOrDefault(name.apply(column), column)).toList();
  }
}
