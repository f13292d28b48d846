package dev.replan.report.table;

import java.util.List;

/**
 * A table, apart from any format.
 *
 * @param name the stem of its files' names
 * @param rows each as long as the headings
 */
public record Table(String name, String caption, List<String> headings, List<List<Cell>> rows) {
  /** Tells whether a column holds words, which are set flush left, and not just numbers. */
  public boolean isText(int column) {
    return rows.stream().anyMatch(row -> row.get(column) instanceof Cell.Text);
  }
}
