package dev.replan.report.table;

import dev.replan.lab.text.SpreadsheetText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes a table for a spreadsheet. An interval's parts get columns of their own. */
final class CsvTable {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

  private record CsvColumn(String heading, int column, Function<Cell, String> text) {}

  private CsvTable() {}

  static String render(Table table) {
    List<CsvColumn> parts = new ArrayList<>();
    List<CsvColumn> counts = new ArrayList<>();
    for (int column = 0; column < table.headings().size(); column++) {
      parts.add(new CsvColumn(table.headings().get(column), column, CsvTable::value));
      if (hasIntervals(table, column)) {
        addIfUsed(parts, table, column, " sd", ofInterval(Cell.Interval::deviation));
        addIfUsed(parts, table, column, " low", ofInterval(Cell.Interval::low));
        addIfUsed(parts, table, column, " high", ofInterval(Cell.Interval::high));
        addIfUsed(counts, table, column, " n", ofShare(Cell.Share::episodes));
        addIfUsed(counts, table, column, " errors", ofShare(Cell.Share::errors));
      }
    }
    parts.addAll(counts);
    StringBuilder out = new StringBuilder();
    try (var printer = new CSVPrinter(out, FORMAT)) {
      printer.printRecord(parts.stream().map(part -> SpreadsheetText.guard(part.heading())));
      for (List<Cell> row : table.rows()) {
        for (CsvColumn part : parts) {
          printer.print(part.text().apply(row.get(part.column())));
        }
        printer.println();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  private static boolean hasIntervals(Table table, int column) {
    return table.rows().stream()
        .anyMatch(row -> withoutCounts(row.get(column)) instanceof Cell.Interval);
  }

  private static void addIfUsed(
      List<CsvColumn> parts, Table table, int column, String suffix, Function<Cell, String> text) {
    for (List<Cell> row : table.rows()) {
      if (!text.apply(row.get(column)).isEmpty()) {
        parts.add(new CsvColumn(table.headings().get(column) + suffix, column, text));
        return;
      }
    }
  }

  private static Function<Cell, String> ofInterval(Function<Cell.Interval, String> part) {
    return cell -> withoutCounts(cell) instanceof Cell.Interval found ? part.apply(found) : "";
  }

  private static Function<Cell, String> ofShare(ToIntFunction<Cell.Share> count) {
    return cell -> cell instanceof Cell.Share share ? "" + count.applyAsInt(share) : "";
  }

  private static Cell withoutCounts(Cell cell) {
    return cell instanceof Cell.Share share ? share.rate() : cell;
  }

  private static String value(Cell cell) {
    if (withoutCounts(cell) instanceof Cell.Interval interval) {
      return interval.value();
    }
    return cell instanceof Cell.Text ? SpreadsheetText.guard(cell.text()) : cell.text();
  }
}
