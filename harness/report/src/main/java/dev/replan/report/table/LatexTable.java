package dev.replan.report.table;

import dev.replan.report.table.LatexColumns.Allotment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes a table as floats that fit a column or a page of a two-column article. A table that is too
 * long or too wide continues in further floats, since longtable does not work in two columns.
 */
final class LatexTable {
  // The size is given in points, so that the widths hold whatever the document's own size.
  private static final String FLOAT =
      """
      \\begin{%1$s}[tp]
      %2$s
      \\smallskip\\centering\\fontsize{8}{10}\\selectfont\\frenchspacing\\setlength{\\tabcolsep}{%3$spt}
      \\begin{tabular}{@{}%4$s@{}}
      \\toprule
      %5$s\\midrule
      %6$s\\bottomrule
      \\end{tabular}
      \\end{%1$s}
      """;

  /** In lines of the table, of which a page of the article class holds 55. */
  private static final int PAGE_LINES = 49;

  private static final int TALLEST_ROW = 20;
  private static final double ROW_SPACE = 0.3;

  /** LaTeX keeps only so many floats waiting. */
  private static final int FLOATS_A_BATCH = 6;

  /** A row's source, and its height in lines. */
  private record SetRow(String source, int lines) {}

  private final Table table;
  private final List<LatexCell> headings;
  private final List<List<LatexCell>> rows;
  private final List<Boolean> flushLeft = new ArrayList<>();
  private final LatexColumns columns;
  private final List<String> floats = new ArrayList<>();

  private LatexTable(Table table) {
    this.table = table;
    headings = table.headings().stream().map(Cell::text).map(LatexCell::of).toList();
    rows = table.rows().stream().map(row -> row.stream().map(LatexCell::of).toList()).toList();
    columns = new LatexColumns(table, headings, rows);
    headings.forEach(any -> flushLeft.add(table.isText(flushLeft.size())));
  }

  static String render(Table table) {
    var latex = new LatexTable(table);
    latex.columns.parts().forEach(latex::addFloats);
    var out = new StringBuilder("% Needs \\usepackage{booktabs}.\n");
    int count = latex.floats.size();
    for (int i = 1; i <= count; i++) {
      out.append(latex.floats.get(i - 1));
      if (i % FLOATS_A_BATCH == 0 || (i == count && count > FLOATS_A_BATCH)) {
        out.append("\\clearpage\n");
      }
    }
    return out.toString();
  }

  private void addFloats(List<Allotment> part) {
    List<SetRow> head = set(headings, part);
    List<SetRow> body = rows.stream().flatMap(row -> set(row, part).stream()).toList();
    boolean spaced = body.stream().anyMatch(row -> row.lines() > 1);
    int next = 0;
    do {
      double room = PAGE_LINES - captionLines() - head.stream().mapToInt(SetRow::lines).sum();
      List<String> sources = new ArrayList<>();
      while (next < body.size() && (sources.isEmpty() || body.get(next).lines() <= room)) {
        room -= body.get(next).lines() + (spaced ? ROW_SPACE : 0);
        sources.add(body.get(next++).source());
      }
      floats.add(
          FLOAT.formatted(
              columns.width() == LatexColumns.COLUMN ? "table" : "table*",
              caption(),
              LatexColumns.PADDING,
              part.stream()
                  .map(at -> flushLeft.get(at.column()) ? "l" : "r")
                  .collect(Collectors.joining()),
              head.stream().map(SetRow::source).collect(Collectors.joining()),
              String.join(spaced ? "\\addlinespace[3pt]\n" : "", sources)));
    } while (next < body.size());
  }

  /** Sets a row, or several if a cell is too tall for one. */
  private List<SetRow> set(List<LatexCell> row, List<Allotment> part) {
    List<List<String>> cells =
        part.stream().map(at -> row.get(at.column()).lines(at.width())).toList();
    int height = cells.stream().mapToInt(List::size).max().orElse(1);
    List<SetRow> set = new ArrayList<>();
    for (int from = 0; from < height; from += TALLEST_ROW) {
      List<String> sources = new ArrayList<>();
      for (int i = 0; i < part.size(); i++) {
        Allotment at = part.get(i);
        List<String> all = cells.get(i);
        List<String> lines =
            all.subList(Math.min(from, all.size()), Math.min(from + TALLEST_ROW, all.size()));
        sources.add(row.get(at.column()).set(lines, at.width(), flushLeft.get(at.column())));
      }
      set.add(
          new SetRow(
              String.join(" & ", sources) + " \\\\\n", Math.min(TALLEST_ROW, height - from)));
    }
    return set;
  }

  private String caption() {
    return floats.isEmpty()
        ? "\\caption{\\protect\\raggedright %s}\n\\label{tab:%s}"
            .formatted(LatexText.paragraph(table.caption()), table.name())
        : "\\addtocounter{table}{-1}\n\\caption[]{Continued.}";
  }

  /** Allows for a caption in 12 points, whose letters and lines are half as large again. */
  private double captionLines() {
    String text = floats.isEmpty() ? table.caption() : "";
    return 1.5 * (1 + LineBreaks.wrap(text, columns.width() / 1.5, LatexText::width).size());
  }
}
