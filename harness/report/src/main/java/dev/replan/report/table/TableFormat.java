package dev.replan.report.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The formats in which tables are saved. */
public enum TableFormat {
  MARKDOWN("md"),
  CSV("csv"),
  LATEX("tex");

  private final String extension;

  TableFormat(String extension) {
    this.extension = extension;
  }

  /** Saves a table in every format, making the folder if need be. */
  public static void writeAll(Table table, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (TableFormat format : values()) {
      Files.writeString(folder.resolve(format.fileName(table)), format.render(table));
    }
  }

  public String fileName(Table table) {
    return table.name() + "." + extension;
  }

  public String render(Table table) {
    return switch (this) {
      case MARKDOWN -> MarkdownTable.render(table);
      case CSV -> CsvTable.render(table);
      case LATEX -> LatexTable.render(table);
    };
  }
}
