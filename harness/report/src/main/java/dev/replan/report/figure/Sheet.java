package dev.replan.report.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A figure as its file lays it out: the panels in a grid, above the legend. */
record Sheet(int width, int height, List<Placed> panels, List<Placed> keys) {
  /** Shrunk to the text width of a two-column page, this leaves letters of 6 points. */
  private static final int WIDEST = 860;

  private static final int MARGIN = 4;

  /** A drawing with its top left corner. */
  record Placed(int x, int y, Drawing drawing) {}

  static Sheet of(Figure figure, Typeface face) {
    var plots = new Plots(figure, face);
    List<Drawing> drawings = figure.panels().stream().map(plots::panel).toList();
    List<Drawing> legend = figure.legend().stream().map(plots::key).toList();
    int cellWidth = drawings.stream().mapToInt(Drawing::width).max().orElseThrow() + MARGIN;
    int cellHeight = drawings.stream().mapToInt(Drawing::height).max().orElseThrow() + MARGIN;
    int rows = ceilDivide(drawings.size(), Math.max(1, WIDEST / cellWidth));
    int columns = ceilDivide(drawings.size(), rows);
    List<Placed> panels = new ArrayList<>();
    for (int i = 0; i < drawings.size(); i++) {
      panels.add(new Placed(i % columns * cellWidth, i / columns * cellHeight, drawings.get(i)));
    }

    int widestKey = legend.stream().mapToInt(Drawing::width).max().orElse(0);
    int width = Math.max(columns * cellWidth, widestKey + MARGIN);
    List<Placed> keys = new ArrayList<>();
    int x = MARGIN;
    int top = rows * cellHeight;
    int bottom = top;
    for (Drawing key : legend) {
      if (x + key.width() > width) {
        x = MARGIN;
        top = bottom;
      }
      keys.add(new Placed(x, top, key));
      x += key.width();
      bottom = Math.max(bottom, top + key.height());
    }
    return new Sheet(width, bottom + MARGIN, panels, keys);
  }

  List<Placed> all() {
    return Stream.concat(panels.stream(), keys.stream()).toList();
  }

  private static int ceilDivide(int count, int each) {
    return (count + each - 1) / each;
  }
}
