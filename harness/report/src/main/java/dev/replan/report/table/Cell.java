package dev.replan.report.table;

/** What a table shows in one place. */
public sealed interface Cell {
  Cell EMPTY = new Figure("", false);

  /** Returns the cell as plain text. */
  String text();

  /** Tells whether the cell is highlighted as the best of its row. */
  boolean best();

  /** Words, which may be a user's and are escaped in every format. */
  record Text(String text) implements Cell {
    @Override
    public boolean best() {
      return false;
    }
  }

  /** A number as Replan printed it. */
  record Figure(String text, boolean best) implements Cell {}

  /** A number with its interval and, unless that is empty, its standard deviation. */
  record Interval(String value, String deviation, String low, String high, boolean best)
      implements Cell {
    /** Returns what follows the value. */
    public String spread() {
      return (deviation.isEmpty() ? "" : "(" + deviation + ") ") + "[" + low + ", " + high + "]";
    }

    @Override
    public String text() {
      return value + " " + spread();
    }
  }

  /** A rate, with the episodes that it is taken over and the errors among them. */
  record Share(Interval rate, int episodes, int errors) implements Cell {
    /** Returns "n = 100, 2 errors". */
    public String counts() {
      return "n = " + episodes + ", " + errors + (errors == 1 ? " error" : " errors");
    }

    @Override
    public String text() {
      return rate.text() + " " + counts();
    }

    @Override
    public boolean best() {
      return rate.best();
    }
  }

  static Cell text(String text) {
    return new Text(text);
  }

  static Cell count(long count) {
    return new Figure(Long.toString(count), false);
  }

  static Cell number(double value, int decimals) {
    return new Figure(Numbers.fixed(value, decimals), false);
  }
}
