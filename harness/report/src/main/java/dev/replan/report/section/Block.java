package dev.replan.report.section;

import dev.replan.report.figure.Figure;
import dev.replan.report.table.Table;
import java.util.List;

/** A piece of a section. All text is plain: the page escapes it. */
public sealed interface Block {
  /** A paragraph. */
  record Text(String text) implements Block {}

  /** A list of sentences. */
  record Items(List<String> items) implements Block {}

  /** What is missing here, or should not be trusted too far. */
  record Note(String text) implements Block {}

  /** A command to copy, with the reason to run it. */
  record Command(String reason, String line) implements Block {}

  /**
   * A field for the run's folder, which the page puts into each {@code replan replay .} command.
   *
   * @param here whether the page was written into that folder, so that its address tells it
   */
  record FolderField(boolean here) implements Block {}

  /** A paragraph to quote, which is also saved in {@code text/}. */
  record Passage(String name, String text) implements Block {}

  /** A table, which is also saved in {@code tables/}. */
  record Tabular(Table table) implements Block {}

  /** A figure, which is also saved in {@code figures/}. */
  record Drawn(Figure figure) implements Block {}
}
