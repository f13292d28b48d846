package dev.replan.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Breaks text into lines of a given width, so that no name is cut off however long it is. */
public final class LineBreaks {
  /** Where to break, by preference: after a space, after punctuation, after any character. */
  private static final List<Pattern> BREAKS =
      List.of(
          Pattern.compile("(?<= )"), Pattern.compile("(?<=[-/_,;:@=])"), Pattern.compile("\\b{g}"));

  private final double room;
  private final ToDoubleFunction<String> width;
  private final List<String> lines = new ArrayList<>();
  private String line = "";

  private LineBreaks(double room, ToDoubleFunction<String> width) {
    this.room = room;
    this.width = width;
  }

  /**
   * Returns at least one line. A line keeps the space at its end, so the lines join to the text.
   */
  public static List<String> wrap(String text, double room, ToDoubleFunction<String> width) {
    var breaks = new LineBreaks(room, width);
    breaks.add(text, 0);
    breaks.lines.add(breaks.line);
    return breaks.lines;
  }

  private void add(String piece, int level) {
    if (fits(line + piece)) {
      line += piece;
    } else if (level < BREAKS.size() && !fits(piece)) {
      BREAKS.get(level).splitAsStream(piece).forEach(part -> add(part, level + 1));
    } else {
      if (!line.isEmpty()) {
        lines.add(line);
      }
      line = piece;
    }
  }

  private boolean fits(String text) {
    return width.applyAsDouble(text.stripTrailing()) <= room;
  }
}
