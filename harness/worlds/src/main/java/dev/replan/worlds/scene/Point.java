package dev.replan.worlds.scene;

/** A place in a scene. A cell of a grid is one unit wide, and y grows downward. */
public record Point(double x, double y) {
  public Point {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      throw new IllegalArgumentException("a point of a scene must be finite");
    }
  }

  public static Point at(double x, double y) {
    return new Point(x, y);
  }

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public Point halfwayTo(Point other) {
    return new Point((x + other.x) / 2, (y + other.y) / 2);
  }

  public double distanceTo(Point other) {
    double across = other.x - x;
    double down = other.y - y;
    return Math.sqrt(across * across + down * down);
  }
}
