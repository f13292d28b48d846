package dev.replan.report.table;

/** The formats in which tables are saved. */
public enum TableFormat {
  MARKDOWN("md"),
  CSV("csv"),
  LATEX("tex");

  private final String extension;

  TableFormat(String extension) {
    this.extension = extension;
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
