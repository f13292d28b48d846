package dev.replan.report.table;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a table in GitHub's Markdown. */
final class MarkdownTable {
  private MarkdownTable() {}

  static String render(Table table) {
    StringBuilder out = new StringBuilder(escape(table.caption())).append("\n\n");
    out.append(line(table.headings().stream().map(MarkdownTable::escape)));
    out.append(
        line(
            IntStream.range(0, table.headings().size())
                .mapToObj(column -> table.isText(column) ? ":---" : "---:")));
    table.rows().forEach(row -> out.append(line(row.stream().map(MarkdownTable::cell))));
    return out.toString();
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String cell(Cell cell) {
    if (cell instanceof Cell.Share share) {
      return cell(share.rate()) + " " + share.counts();
    }
    String bold = cell.best() ? "**" : "";
    if (cell instanceof Cell.Interval interval) {
      return bold + interval.value() + bold + " " + interval.spread();
    }
    return bold + escape(cell.text()) + bold;
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0").replaceAll("\\R", " ");
  }
}
