package dev.replan.report.figure;

import java.util.List;

/**
 * Panels that share a legend, apart from whether a page or a file shows them. Colours are written
 * {@code #rrggbb}.
 *
 * @param name the stem of its file's name
 */
public record Figure(String name, String caption, List<Key> legend, List<Panel> panels) {
  /** How a legend shows a colour. */
  public enum Mark {
    BOX,
    LINE,
    DASHES,
    POINT
  }

  /** One entry of a legend. */
  public record Key(String label, String colour, Mark mark) {}
}
