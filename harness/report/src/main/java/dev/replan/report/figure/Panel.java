package dev.replan.report.figure;

import java.util.List;

/** One plot of a figure. */
public sealed interface Panel {
  String title();

  /** An axis of numbers. A logarithmic one starts above zero. */
  record Scale(String label, double min, double max, boolean logarithmic) {
    public static Scale linear(String label, double max) {
      return new Scale(label, 0, max, false);
    }
  }

  /** An axis of names, from the left or from the bottom. */
  record Categories(String label, List<String> names) {}

  /** A grid of coloured, labelled tiles. */
  record Tiles(String title, Categories x, Categories y, List<Tile> tiles) implements Panel {}

  /** One tile. Its lines are printed in {@code ink}; a page shows the detail under the pointer. */
  record Tile(int column, int row, List<String> lines, String colour, String ink, String detail) {}

  /** Lines through points. A stepped line holds each value until the next point. */
  record Curves(String title, Scale x, Scale y, boolean stepped, List<Curve> curves)
      implements Panel {}

  /** One line, with its points' coordinates in two lists of the same length. */
  record Curve(Figure.Key key, List<Double> x, List<Double> y) {}

  /**
   * Series of values with intervals over named steps, joined by lines if the steps have an order.
   */
  record Trends(String title, Categories x, Scale y, boolean joined, List<Trend> trends)
      implements Panel {}

  /** One series. */
  record Trend(Figure.Key key, List<Whisker> whiskers) {}

  /** A value and its interval. Step n is at x = n, and series stand a little apart around it. */
  record Whisker(double x, double value, double low, double high) {}

  /** Values with their intervals, one a row from the top. */
  record Dots(String title, Scale x, List<Dot> dots) implements Panel {}

  /** One value and its interval. */
  record Dot(String name, String colour, double value, double low, double high) {}

  /** Stacked bars, one a row from the top. */
  record Bars(String title, Scale x, List<String> names, List<Layer> layers) implements Panel {}

  /** One colour's part of every bar. */
  record Layer(Figure.Key key, List<Double> values) {}
}
