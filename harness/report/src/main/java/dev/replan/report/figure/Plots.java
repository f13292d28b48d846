package dev.replan.report.figure;

import static dev.replan.report.figure.Drawing.INK;
import static dev.replan.report.figure.Drawing.LINE_HEIGHT;
import static dev.replan.report.figure.Drawing.SMALL;

import dev.replan.report.figure.Graphic.Alignment;
import dev.replan.report.figure.Graphic.Paintwork;
import dev.replan.report.figure.Graphic.Spot;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Draws the panels and the legend's entries of one figure. */
record Plots(Figure figure, Typeface face) {
  private static final int WIDTH = 280;
  private static final int HEIGHT = 190;
  private static final int MARKERS_A_CURVE = 5;
  private static final int CAP = 4;

  Drawing panel(Panel panel) {
    if (panel instanceof Panel.Tiles tiles) {
      return tiles(tiles);
    }
    if (panel instanceof Panel.Curves curves) {
      return curves(curves);
    }
    if (panel instanceof Panel.Trends trends) {
      return trends(trends);
    }
    return panel instanceof Panel.Dots dots ? dots(dots) : bars((Panel.Bars) panel);
  }

  Drawing key(Figure.Key key) {
    List<String> lines = face.wrap(key.label(), SMALL + 1, WIDTH);
    int start = key.mark() == Figure.Mark.BOX ? 20 : 40;
    double height = Math.max(1, lines.size()) * LINE_HEIGHT + 6;
    double middle = height / 2;
    var drawing = new Drawing(key.label(), start + face.widest(lines, SMALL + 1) + 16, height);
    if (key.mark() == Figure.Mark.BOX) {
      drawing.box(new Spot(1, middle - 6), new Spot(14, middle + 6), area(key.colour()), "");
    } else {
      if (key.mark() != Figure.Mark.POINT) {
        drawing.line(stroke(key), new Spot(0, middle), new Spot(34, middle));
      }
      drawing.marker(new Spot(17, middle), series(key), key.colour(), "");
    }
    drawing.text(new Spot(start, middle), lines, SMALL + 1, INK, Alignment.START);
    return drawing;
  }

  private Drawing tiles(Panel.Tiles panel) {
    // The panels of a figure get tiles of one size.
    double letters = 0;
    int lines = 1;
    for (Panel each : figure.panels()) {
      for (Panel.Tile tile : each instanceof Panel.Tiles t ? t.tiles() : List.<Panel.Tile>of()) {
        letters = Math.max(letters, face.widest(tile.lines(), SMALL));
        lines = Math.max(lines, tile.lines().size());
      }
    }
    Ruler across = columns(panel.x(), Math.max(34, letters + 10), 120);
    double titled = Math.min(HEIGHT, face.width(panel.y().label(), SMALL + 1));
    double height = Math.max(16 + lines * LINE_HEIGHT, titled / panel.y().names().size());
    var area = new PlotArea(face, panel.title(), across, rows(panel.y(), height));
    Drawing drawing = area.drawing();
    for (Panel.Tile tile : panel.tiles()) {
      Spot one = area.at(tile.column() - 0.5, tile.row() + 0.5);
      Spot other = area.at(tile.column() + 0.5, tile.row() - 0.5);
      drawing.box(
          new Spot(one.x() + 1, one.y() + 1),
          new Spot(other.x() - 1, other.y() - 1),
          area(tile.colour()),
          tile.detail());
      List<String> text = tile.lines().stream().map(face::spell).toList();
      drawing.text(area.at(tile.column(), tile.row()), text, SMALL, tile.ink(), Alignment.MIDDLE);
    }
    return drawing;
  }

  private Drawing curves(Panel.Curves panel) {
    var area =
        new PlotArea(face, panel.title(), Ruler.of(panel.x(), WIDTH), Ruler.of(panel.y(), HEIGHT));
    for (Panel.Curve curve : panel.curves()) {
      List<Spot> spots = new ArrayList<>();
      int count = curve.x().size();
      for (int i = 0; i < count; i++) {
        if (panel.stepped() && i > 0) {
          spots.add(area.at(curve.x().get(i), curve.y().get(i - 1)));
        }
        spots.add(area.at(curve.x().get(i), curve.y().get(i)));
      }
      Figure.Key key = curve.key();
      area.drawing().graphics().add(new Graphic.Polyline(spots, stroke(key), key.label()));
      // Curves start their markers at different points, so that those of close curves stay apart.
      int every = Math.max(1, count / MARKERS_A_CURVE);
      for (int i = count - 1 - (4 * series(key)) % every; i >= 0; i -= every) {
        double x = curve.x().get(i);
        double y = curve.y().get(i);
        String detail = key.label() + " at " + number(x) + ": " + number(y);
        area.drawing().marker(area.at(x, y), series(key), key.colour(), detail);
      }
    }
    return area.drawing();
  }

  private Drawing trends(Panel.Trends panel) {
    var area =
        new PlotArea(
            face, panel.title(), columns(panel.x(), 30, WIDTH), Ruler.of(panel.y(), HEIGHT));
    for (Panel.Trend trend : panel.trends()) {
      Figure.Key key = trend.key();
      if (panel.joined()) {
        List<Spot> spots = trend.whiskers().stream().map(w -> area.at(w.x(), w.value())).toList();
        area.drawing().graphics().add(new Graphic.Polyline(spots, stroke(key), key.label()));
      }
      for (Panel.Whisker at : trend.whiskers()) {
        whisker(
            area.drawing(), area.at(at.x(), at.low()), area.at(at.x(), at.high()), key.colour());
        String detail = detail(key.label(), at.value(), at.low(), at.high());
        area.drawing().marker(area.at(at.x(), at.value()), series(key), key.colour(), detail);
      }
    }
    return area.drawing();
  }

  private Drawing dots(Panel.Dots panel) {
    var names = new Panel.Categories("", panel.dots().stream().map(Panel.Dot::name).toList());
    var area =
        new PlotArea(face, panel.title(), Ruler.of(panel.x(), 240), rows(names, 22).reversed());
    for (int row = 0; row < panel.dots().size(); row++) {
      Panel.Dot dot = panel.dots().get(row);
      whisker(area.drawing(), area.at(dot.low(), row), area.at(dot.high(), row), dot.colour());
      String detail = detail(dot.name(), dot.value(), dot.low(), dot.high());
      area.drawing().marker(area.at(dot.value(), row), 0, dot.colour(), detail);
    }
    return area.drawing();
  }

  private Drawing bars(Panel.Bars panel) {
    Ruler rows = rows(new Panel.Categories("", panel.names()), 24).reversed();
    var area = new PlotArea(face, panel.title(), Ruler.of(panel.x(), WIDTH), rows);
    for (int row = 0; row < panel.names().size(); row++) {
      double start = 0;
      for (Panel.Layer layer : panel.layers()) {
        double value = layer.values().get(row);
        area.drawing()
            .box(
                area.at(start, row - 0.35),
                area.at(start + value, row + 0.35),
                area(layer.key().colour()),
                panel.names().get(row) + "\n" + layer.key().label() + ": " + number(value));
        start += value;
      }
    }
    return area.drawing();
  }

  private Ruler columns(Panel.Categories names, double leastEach, double leastInAll) {
    double label = Math.min(100, face.widest(names.names(), SMALL)) + 8;
    double each = Math.max(leastEach, leastInAll / names.names().size());
    return Ruler.of(names, Math.max(each, label));
  }

  private Ruler rows(Panel.Categories names, double least) {
    int lines =
        names.names().stream()
            .mapToInt(name -> face.wrap(name, SMALL, PlotArea.LABEL_WIDTH).size())
            .max()
            .orElse(1);
    return Ruler.of(names, Math.max(least, lines * LINE_HEIGHT + 4));
  }

  private static void whisker(Drawing drawing, Spot low, Spot high, String colour) {
    double dx = low.y() == high.y() ? 0 : CAP;
    double dy = CAP - dx;
    drawing.line(
        Paintwork.line(colour, 1.2),
        new Spot(low.x() - dx, low.y() - dy),
        new Spot(low.x() + dx, low.y() + dy),
        low,
        high,
        new Spot(high.x() - dx, high.y() - dy),
        new Spot(high.x() + dx, high.y() + dy));
  }

  /** In grey a pale colour looks like the neutral one, so beside that a colour gets an outline. */
  private Paintwork area(String colour) {
    boolean outlined =
        !colour.equals(Colours.NEUTRAL)
            && figure.legend().stream().anyMatch(key -> key.colour().equals(Colours.NEUTRAL));
    return new Paintwork(colour, outlined ? INK : "", 0.8, false);
  }

  private int series(Figure.Key key) {
    return Math.max(0, figure.legend().indexOf(key));
  }

  private static Paintwork stroke(Figure.Key key) {
    return new Paintwork("", key.colour(), 1.8, key.mark() == Figure.Mark.DASHES);
  }

  private static String detail(String name, double value, double low, double high) {
    return name + ": " + number(value) + " [" + number(low) + ", " + number(high) + "]";
  }

  private static String number(double value) {
    return Numbers.significant(value, 3);
  }
}
