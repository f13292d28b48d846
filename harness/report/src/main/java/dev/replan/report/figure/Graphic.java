package dev.replan.report.figure;

import java.util.List;

/**
 * What drawings are made of. Lengths are pixels from the top left, an empty colour paints nothing,
 * and a page shows the detail under the pointer.
 */
sealed interface Graphic {
  /** A place in a drawing. */
  record Spot(double x, double y) {}

  /** How an outline and its inside are painted. */
  record Paintwork(String fill, String stroke, double width, boolean dashed) {
    static Paintwork line(String colour, double width) {
      return new Paintwork("", colour, width, false);
    }
  }

  /** Straight lines through some spots. One that has a fill is closed. */
  record Polyline(List<Spot> spots, Paintwork paint, String detail) implements Graphic {}

  /** A circle. */
  record Disc(Spot centre, double radius, Paintwork paint, String detail) implements Graphic {}

  /** Which part of a text lies at its spot. */
  enum Alignment {
    START,
    MIDDLE,
    END
  }

  /** One line of text on its baseline. A turned one reads upward. */
  record Lettering(Spot at, String text, int size, String colour, Alignment align, boolean turned)
      implements Graphic {}
}
