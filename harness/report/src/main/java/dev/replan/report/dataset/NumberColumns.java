package dev.replan.report.dataset;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.text.CsvFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the cells of factors or of measures. A column that holds no number at all is not one. */
final class NumberColumns {
  private final String file;
  private final CsvFile csv;
  private final Set<String> headed = new LinkedHashSet<>();
  private final Set<String> numeric = new HashSet<>();
  private final Map<String, InputException> textual = new LinkedHashMap<>();

  NumberColumns(String file, CsvFile csv) {
    this.file = file;
    this.csv = csv;
  }

  Map<String, Double> read(Map<String, Integer> positions, List<String> cells, int line) {
    if (positions.isEmpty()) {
      return Map.of();
    }
    headed.addAll(positions.keySet());
    Map<String, Double> values = new HashMap<>();
    positions.forEach(
        (name, position) -> {
          String text = cells.get(position);
          if (RowParser.MISSING.contains(text)) {
            return;
          }
          double value = csv.number(text, line);
          if (Math.abs(value) <= RowParser.LARGEST_NUMBER) {
            numeric.add(name);
            values.put(name, value);
          } else if (!textual.containsKey(name)) {
            String cause = name + " must be a number, but is " + Names.quote(text);
            textual.put(name, new InputException(file, line, cause));
          }
        });
    return Map.copyOf(values);
  }

  /** Returns the columns of numbers, and refuses one that holds text as well. */
  List<String> names() {
    textual.forEach(
        (name, fault) -> {
          if (numeric.contains(name) || FactorColumn.PAPERS.contains(FactorColumn.named(name))) {
            throw fault;
          }
        });
    return headed.stream().filter(numeric::contains).toList();
  }

  Set<String> ofText() {
    return textual.keySet();
  }
}
