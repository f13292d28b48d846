package dev.replan.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shares a float's width among a table's columns. Widths are points, and those of the article class
 * with two columns on A4, which are less than on letter paper.
 */
final class LatexColumns {
  static final int COLUMN = 221;
  static final int PAGE = 452;
  static final int PADDING = 3;

  /** A longer word or number is broken if there is no room for it. */
  private static final double LONGEST_UNBROKEN = 90;

  private static final int MOST_KEYS = 4;

  /** A column of the table, and the width that it gets. */
  record Allotment(int column, double width) {}

  private final double[] least;
  private final double[] compact;
  private final double[] full;
  private final int keys;

  LatexColumns(Table table, List<LatexCell> headings, List<List<LatexCell>> rows) {
    int count = headings.size();
    least = new double[count];
    compact = new double[count];
    full = new double[count];
    for (int c = 0; c < count; c++) {
      compact[c] = headings.get(c).leastWidth();
      full[c] = headings.get(c).width();
      double unbroken = compact[c];
      for (List<LatexCell> row : rows) {
        LatexCell cell = row.get(c);
        double width = cell.width();
        full[c] = Math.max(full[c], width);
        unbroken = width > unbroken ? Math.max(unbroken, cell.leastWidth()) : unbroken;
        compact[c] = Math.max(compact[c], cell.words() ? width : unbroken);
      }
      // Sentences need more room than their longest word.
      least[c] = Math.ceil(Math.min(LONGEST_UNBROKEN, Math.max(unbroken, compact[c] / 3)));
      compact[c] = Math.ceil(compact[c]);
      full[c] = Math.ceil(full[c]);
    }
    keys = keys(table);
  }

  /** Returns the float's width: a column of the page if no text has to wrap for that. */
  int width() {
    return needed(IntStream.range(0, least.length).boxed().toList(), compact) <= COLUMN
        ? COLUMN
        : PAGE;
  }

  /** Splits columns that are too many for a page. Each part repeats those that name the rows. */
  List<List<Allotment>> parts() {
    List<List<Allotment>> parts = new ArrayList<>();
    List<Integer> part = new ArrayList<>();
    for (int c = 0; c < least.length; c++) {
      part.add(c);
      if (needed(part, least) > PAGE) {
        parts.add(allot(part.subList(0, part.size() - 1)));
        part = new ArrayList<>(IntStream.range(0, Math.min(keys, c)).boxed().toList());
        part.add(c);
        while (needed(part, least) > PAGE) {
          part.remove(part.size() - 2);
        }
      }
    }
    parts.add(allot(part));
    return parts;
  }

  /** Widens the columns in turn, a point at a time: first until no text wraps, then headings. */
  private List<Allotment> allot(List<Integer> columns) {
    double[] widths = least.clone();
    double spare = width() - needed(columns, widths);
    for (double[] wanted : List.of(compact, full)) {
      double before = spare + 1;
      while (spare < before) {
        before = spare;
        for (int c : columns) {
          if (spare >= 1 && widths[c] < wanted[c]) {
            widths[c]++;
            spare--;
          }
        }
      }
    }
    return columns.stream().map(c -> new Allotment(c, widths[c])).toList();
  }

  private static double needed(List<Integer> columns, double[] widths) {
    return columns.stream().mapToDouble(c -> widths[c] + 2 * PADDING).sum() - 2 * PADDING;
  }

  /** Returns how many leading columns it takes to tell the rows apart. */
  private static int keys(Table table) {
    return IntStream.rangeClosed(1, Math.min(MOST_KEYS, table.headings().size()))
        .filter(
            count ->
                table.rows().stream().map(row -> row.subList(0, count)).distinct().count()
                    == table.rows().size())
        .findFirst()
        .orElse(1);
  }
}
