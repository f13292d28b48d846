package dev.replan.report.table;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a table as a LaTeX float, for a document that loads booktabs. */
final class LatexTable {
  private static final String FLOAT =
      """
      %% Needs \\usepackage{booktabs}.
      \\begin{table}
      \\centering
      \\small
      \\caption{%s}
      \\label{tab:%s}
      \\begin{tabular}{%s}
      \\toprule
      %s\\midrule
      %s\\bottomrule
      \\end{tabular}
      \\end{table}
      """;

  private LatexTable() {}

  static String render(Table table) {
    return FLOAT.formatted(
        escape(table.caption()),
        table.name(),
        IntStream.range(0, table.headings().size())
            .mapToObj(column -> table.isText(column) ? "l" : "r")
            .collect(Collectors.joining()),
        line(table.headings().stream().map(LatexTable::escape)),
        table.rows().stream()
            .map(row -> line(row.stream().map(LatexTable::cell)))
            .collect(Collectors.joining()));
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  private static String cell(Cell cell) {
    if (cell instanceof Cell.Text) {
      return escape(cell.text());
    }
    if (cell instanceof Cell.Share share) {
      return "\\shortstack[r]{" + cell(share.rate()) + "\\\\{\\scriptsize " + share.counts() + "}}";
    }
    if (cell instanceof Cell.Interval interval) {
      // Stacked, so that a row of seven agents fits a page.
      return "\\shortstack[r]{"
          + bold(number(interval.value()), cell.best())
          + (interval.deviation().isEmpty() ? "" : " (" + interval.deviation() + ")")
          + "\\\\{\\scriptsize["
          + number(interval.low() + ", " + interval.high())
          + "]}}";
    }
    return bold(number(cell.text()), cell.best());
  }

  private static String bold(String text, boolean bold) {
    return bold ? "\\textbf{" + text + "}" : text;
  }

  private static String number(String text) {
    return text.replace("-", "$-$").replace("<", "$<$").replace("%", "\\%");
  }

  private static String escape(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      out.append(
          switch (c) {
            case '&', '%', '$', '#', '_', '{', '}' -> "\\" + c;
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '`' -> "\\textasciigrave{}";
            // At the start of a row these would be read as arguments of the line break.
            case '[', '*' -> "{" + c + "}";
            case '\n', '\r' -> " ";
            default -> String.valueOf(c);
          });
    }
    return out.toString().replaceAll("-(?=-)", "-{}");
  }
}
