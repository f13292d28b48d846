package dev.replan.worlds.hybrid;

final class Tune {
  private Tune() {}

  static double get(String n, double d) {
    return Double.parseDouble(System.getProperty("t." + n, "" + d));
  }
}
