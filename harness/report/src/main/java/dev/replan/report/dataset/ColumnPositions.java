package dev.replan.report.dataset;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.text.CsvFile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a header has each column. A file in Replan's order has its factors between {@code map} and
 * {@code seed}, and its measures after {@code rules}.
 */
record ColumnPositions(
    Map<Column, Integer> columns,
    Map<String, Integer> factors,
    Map<String, Integer> measures,
    Map<String, Integer> sweeps,
    List<String> others) {

  static ColumnPositions of(List<String> headings, String file, int line) {
    List<String> keys = headings.stream().map(CsvFile::key).toList();
    Map<String, Column> known =
        Stream.of(Column.values()).collect(Collectors.toMap(Column::heading, column -> column));
    int map = keys.indexOf(Column.MAP.heading());
    int seed = keys.indexOf(Column.SEED.heading());
    int rules = keys.indexOf(Column.RULES.heading());
    boolean ordered =
        0 <= map
            && map < seed
            && seed < keys.indexOf(Column.SUCCESS.heading())
            && keys.subList(map + 1, seed).stream().noneMatch(known::containsKey);
    var found =
        new ColumnPositions(
            new EnumMap<>(Column.class),
            new LinkedHashMap<>(),
            new LinkedHashMap<>(),
            new LinkedHashMap<>(),
            new ArrayList<>());
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      String name = headings.get(i).toLowerCase(Locale.ROOT);
      Integer earlier = null;
      if (known.containsKey(key)) {
        earlier = found.columns.put(known.get(key), i);
      } else if (FactorColumn.PAPERS.contains(FactorColumn.named(key))) {
        earlier = found.factors.put(key, i);
      } else if (key.isEmpty()) {
        continue;
      } else if (SweptColumn.headed(headings.get(i)).isPresent()) {
        earlier = found.sweeps.put(headings.get(i), i);
      } else if (ordered && map < i && i < seed) {
        earlier = found.factors.put(name, i);
      } else if (seed < rules && rules < i) {
        earlier = found.measures.put(name, i);
      } else {
        found.others.add(headings.get(i));
      }
      if (earlier != null) {
        throw new InputException(file, line, "the column '" + key + "' appears twice");
      }
    }
    if (rules >= 0 && !(ordered && seed < rules) && !found.others.isEmpty()) {
      throw new InputException(
          file,
          line,
          "the columns have been reordered, so "
              + Names.quote(found.others.get(0))
              + " may be a factor or a measure; put factors between map and seed, and measures after rules");
    }
    return found;
  }
}
