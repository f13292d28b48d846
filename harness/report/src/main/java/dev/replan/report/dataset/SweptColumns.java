package dev.replan.report.dataset;

import dev.replan.config.Quantities;
import dev.replan.lab.experiment.SweptValue;
import dev.replan.lab.text.CsvFile;
import dev.replan.lab.text.SpreadsheetText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the cells of swept settings. A column in which one agent or class has two values is none.
 */
final class SweptColumns {
  private final Map<Integer, SweptColumn> columns = new LinkedHashMap<>();
  private final Set<String> unread = new LinkedHashSet<>();
  private final Map<List<String>, String> firstCells = new HashMap<>();
  private final CsvFile csv;

  SweptColumns(CsvFile csv) {
    this.csv = csv;
  }

  void header(Map<String, Integer> positions) {
    positions.forEach((heading, at) -> columns.put(at, SweptColumn.headed(heading).orElseThrow()));
  }

  void row(EpisodeRow row, List<String> cells, int line) {
    columns.forEach(
        (position, column) -> {
          String text = cells.get(position);
          if (RowParser.MISSING.contains(text)) {
            return;
          }
          String name = column.owner() == Column.AGENT ? row.agent() : row.worldClass();
          String first = firstCells.putIfAbsent(List.of(column.heading(), name), text);
          if (first == null) {
            column.values().put(name, new SweptValue(column.key(), plain(text, line)));
          } else if (!first.equals(text)) {
            unread.add(column.heading());
          }
        });
  }

  List<SweptColumn> found() {
    return columns.values().stream()
        .filter(column -> !column.values().isEmpty() && !unread.contains(column.heading()))
        .toList();
  }

  Set<String> unread() {
    return unread;
  }

  /** Undoes a spreadsheet's spelling of a number. A seed may have more digits than a double. */
  private String plain(String text, int line) {
    double number = csv.number(text, line);
    return Math.abs(number) <= RowParser.LARGEST_NUMBER
        ? Quantities.plain(number)
        : SpreadsheetText.restore(text);
  }
}
