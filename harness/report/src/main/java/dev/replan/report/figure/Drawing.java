package dev.replan.report.figure;

import dev.replan.report.figure.Graphic.Alignment;
import dev.replan.report.figure.Graphic.Paintwork;
import dev.replan.report.figure.Graphic.Spot;
import java.util.ArrayList;
import java.util.List;

/** A panel or a legend's entry, as graphics that are painted in order. */
record Drawing(String title, int width, int height, List<Graphic> graphics) {
  static final String INK = "#14181d";
  static final int SMALL = 11;
  static final int LINE_HEIGHT = 15;

  /** The corners of the markers, in radii. None make a circle. */
  private static final List<List<Spot>> MARKERS =
      List.of(
          List.of(),
          List.of(new Spot(0, -1.3), new Spot(1.2, 0.9), new Spot(-1.2, 0.9)),
          List.of(
              new Spot(-0.9, -0.9), new Spot(0.9, -0.9), new Spot(0.9, 0.9), new Spot(-0.9, 0.9)),
          List.of(new Spot(0, 1.3), new Spot(1.2, -0.9), new Spot(-1.2, -0.9)),
          List.of(new Spot(0, -1.4), new Spot(1, 0), new Spot(0, 1.4), new Spot(-1, 0)),
          List.of(new Spot(1.3, 0), new Spot(-0.9, 1.2), new Spot(-0.9, -1.2)),
          List.of(new Spot(-1.3, 0), new Spot(0.9, 1.2), new Spot(0.9, -1.2)));

  private static final double MARKER_RADIUS = 3.4;

  Drawing(String title, double width, double height) {
    this(title, (int) Math.ceil(width), (int) Math.ceil(height), new ArrayList<>());
  }

  void line(Paintwork paint, Spot... spots) {
    graphics.add(new Graphic.Polyline(List.of(spots), paint, ""));
  }

  void box(Spot one, Spot opposite, Paintwork paint, String detail) {
    List<Spot> corners =
        List.of(one, new Spot(opposite.x(), one.y()), opposite, new Spot(one.x(), opposite.y()));
    graphics.add(new Graphic.Polyline(corners, paint, detail));
  }

  /** Each series has its own marker, solid or hollow, so that it can be told apart in grey. */
  void marker(Spot at, int series, String colour, String detail) {
    var paint = new Paintwork(series % 2 == 0 ? colour : "#ffffff", colour, 1.2, false);
    List<Spot> corners =
        MARKERS.get(series % MARKERS.size()).stream()
            .map(c -> new Spot(at.x() + MARKER_RADIUS * c.x(), at.y() + MARKER_RADIUS * c.y()))
            .toList();
    graphics.add(
        corners.isEmpty()
            ? new Graphic.Disc(at, MARKER_RADIUS, paint, detail)
            : new Graphic.Polyline(corners, paint, detail));
  }

  /** Writes lines whose middle is at the spot's height. */
  void text(Spot at, List<String> lines, int size, String colour, Alignment align) {
    for (int i = 0; i < lines.size(); i++) {
      double baseline = at.y() + (i - (lines.size() - 1) / 2.0) * LINE_HEIGHT + 0.35 * size;
      graphics.add(
          new Graphic.Lettering(
              new Spot(at.x(), baseline), lines.get(i), size, colour, align, false));
    }
  }
}
