package dev.replan.report.table;

import dev.replan.lab.text.SpreadsheetText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;

/** Writes a table for a spreadsheet. An interval's parts get columns of their own. */
final class CsvTable {
  private record Part(String heading, int column, Function<Cell, String> text) {}

  private CsvTable() {}

  static String render(Table table) {
    List<Part> parts = new ArrayList<>();
    for (int column = 0; column < table.headings().size(); column++) {
      parts.add(new Part(table.headings().get(column), column, CsvTable::value));
      addIfUsed(parts, table, column, " sd", Cell.Interval::deviation);
      addIfUsed(parts, table, column, " low", Cell.Interval::low);
      addIfUsed(parts, table, column, " high", Cell.Interval::high);
    }
    StringBuilder out = new StringBuilder();
    out.append(line(parts, part -> SpreadsheetText.guard(part.heading())));
    for (List<Cell> row : table.rows()) {
      out.append(line(parts, part -> part.text().apply(row.get(part.column()))));
    }
    return out.toString();
  }

  private static void addIfUsed(
      List<Part> parts,
      Table table,
      int column,
      String suffix,
      Function<Cell.Interval, String> of) {
    Function<Cell, String> text = cell -> cell instanceof Cell.Interval i ? of.apply(i) : "";
    if (table.rows().stream().anyMatch(row -> !text.apply(row.get(column)).isEmpty())) {
      parts.add(new Part(table.headings().get(column) + suffix, column, text));
    }
  }

  private static String value(Cell cell) {
    if (cell instanceof Cell.Interval interval) {
      return interval.value();
    }
    return cell instanceof Cell.Text ? SpreadsheetText.guard(cell.text()) : cell.text();
  }

  private static String line(List<Part> parts, Function<Part, String> text) {
    return CSVFormat.DEFAULT.format(parts.stream().map(text).toArray()) + "\n";
  }
}
