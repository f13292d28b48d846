package dev.replan.report.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
  private final List<Observation> rows;
  private final Set<Column> columns;
  private final Map<Factor, List<Double>> levels = new ConcurrentHashMap<>();

  public Dataset(List<Observation> rows, Set<Column> columns) {
    this.rows = Collections.unmodifiableList(rows);
    this.columns = columns;
  }

  public List<Observation> rows() {
    return rows;
  }

  public int size() {
    return rows.size();
  }

  public boolean has(Column... wanted) {
    return columns.containsAll(Arrays.asList(wanted));
  }

  public Dataset where(Predicate<Observation> test) {
    return new Dataset(rows.stream().filter(test).toList(), columns);
  }

  /** Returns the episodes that count in rates and tests. */
  public Dataset withoutErrors() {
    return where(row -> row.ending() != Ending.ERROR);
  }

  /** Splits the rows. Groups come in the order of their first rows. */
  public <K> Map<K, Dataset> by(Function<Observation, K> key) {
    Map<K, List<Observation>> groups = new LinkedHashMap<>();
    for (Observation row : rows) {
      groups.computeIfAbsent(key.apply(row), unused -> new ArrayList<>()).add(row);
    }
    Map<K, Dataset> parts = new LinkedHashMap<>();
    groups.forEach((value, group) -> parts.put(value, new Dataset(group, columns)));
    return parts;
  }

  public SortedMap<Double, Dataset> by(Factor factor) {
    return new TreeMap<>(by(factor::of));
  }

  public SortedMap<String, Dataset> byAgent() {
    return new TreeMap<>(by(Observation::agent));
  }

  /** Returns no groups if the file has no classes. */
  public Map<String, Dataset> byClass() {
    return has(Column.CLASS) ? by(Observation::worldClass) : Map.of();
  }

  public List<String> agents() {
    return rows.stream().map(Observation::agent).distinct().sorted().toList();
  }

  public List<Double> levels(Factor factor) {
    return levels.computeIfAbsent(
        factor, any -> rows.stream().map(factor::of).distinct().sorted().toList());
  }

  /** Returns the values that the file gives, in ascending order, whatever the order of the rows. */
  public double[] values(ToDoubleFunction<Observation> measure) {
    return rows.stream().mapToDouble(measure).filter(Double::isFinite).sorted().toArray();
  }

  /** Tells whether any episode called a planner. */
  public boolean plans() {
    return rows.stream().anyMatch(row -> row.thinking().calls() > 0);
  }
}
