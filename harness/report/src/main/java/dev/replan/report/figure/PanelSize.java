package dev.replan.report.figure;

import java.util.List;

/** The room, in pixels, that a panel's labels need. A page may stretch it sideways. */
public record PanelSize(int width, int height) {
  private static final int LETTER = 6;
  private static final int AXES = 70;

  public static PanelSize of(Panel panel) {
    if (panel instanceof Panel.Tiles grid) {
      int letters =
          grid.tiles().stream()
              .flatMap(tile -> tile.lines().stream())
              .mapToInt(String::length)
              .max()
              .orElse(0);
      int lines = grid.tiles().stream().mapToInt(tile -> tile.lines().size()).max().orElse(1);
      int tileWidth = Math.max(44, letters * LETTER + 10);
      return new PanelSize(
          Math.max(200, AXES + grid.x().names().size() * tileWidth),
          AXES + Math.max(70, grid.y().names().size() * (lines > 1 ? 48 : 36)));
    }
    if (panel instanceof Panel.Dots dots) {
      return new PanelSize(320, AXES + 24 * dots.dots().size());
    }
    if (panel instanceof Panel.Trends trends) {
      List<String> steps = trends.x().names();
      int letters = steps.stream().mapToInt(String::length).max().orElse(0);
      int step = Math.min(letters, 22) * LETTER + 10;
      return new PanelSize(Math.max(320, AXES + steps.size() * step), 270);
    }
    if (panel instanceof Panel.Bars bars) {
      return new PanelSize(480, AXES + 24 * bars.names().size());
    }
    return new PanelSize(400, 270);
  }

  /** Returns a size that suits every panel of a figure. */
  public static PanelSize of(Figure figure) {
    return figure.panels().stream()
        .map(PanelSize::of)
        .reduce((a, b) -> new PanelSize(Math.max(a.width, b.width), Math.max(a.height, b.height)))
        .orElseThrow();
  }
}
