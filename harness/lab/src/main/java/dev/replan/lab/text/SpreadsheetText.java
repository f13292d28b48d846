package dev.replan.lab.text;

/** Keeps a user's text from running as a formula when a CSV file is opened in a spreadsheet. */
public final class SpreadsheetText {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private SpreadsheetText() {}

  /** Puts an apostrophe before text that would run, or that {@link #restore} would shorten. */
  public static String guard(String text) {
    return needsGuard(text) ? "'" + text : text;
  }

  /** Undoes {@link #guard}. */
  public static String restore(String cell) {
    return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
  }

  private static boolean needsGuard(String text) {
    int first = 0;
    while (first < text.length() && text.charAt(first) == '\'') {
      first++;
    }
    return first < text.length() && FORMULA_STARTS.indexOf(text.charAt(first)) >= 0;
  }
}
