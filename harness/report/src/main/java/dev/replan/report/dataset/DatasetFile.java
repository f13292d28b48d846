package dev.replan.report.dataset;

import dev.replan.config.TextFiles;
import dev.replan.lab.text.CsvFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads an episodes file, as Replan wrote it or as a spreadsheet or another tool saved it. */
public final class DatasetFile {
  private DatasetFile() {}

  public static Dataset read(Path file) {
    return TextFiles.stream(file, in -> read(in, file.toString()));
  }

  /** Reads the text of a file of the given name. */
  public static Dataset read(BufferedReader in, String file) throws IOException {
    var csv = new CsvFile(file, List.of(Column.AGENT.heading(), Column.SUCCESS.heading()));
    var parser = new RowParser(file, csv);
    csv.read(in, parser);
    return parser.finish();
  }
}
