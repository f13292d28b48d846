package dev.replan.report.dataset;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads an episodes file, as Replan wrote it or as a spreadsheet or another tool saved it. */
public final class DatasetFile {
  private DatasetFile() {}

  public static Dataset read(Path file) {
    return TextFiles.stream(file, in -> read(in, file.toString()));
  }

  /** Reads the text of a file of the given name. */
  public static Dataset read(BufferedReader in, String file) throws IOException {
    CsvHeader header = CsvHeader.find(in, file);
    var parser = new RowParser(file, header);
    List<Observation> rows = new ArrayList<>();
    int line = header.line() + 1;
    try (CSVParser csv = CsvHeader.format(header.separator()).parse(in)) {
      for (Iterator<CSVRecord> records = csv.iterator(); records.hasNext(); ) {
        List<String> cells = List.of(records.next().values());
        if (holdsEpisode(cells, header)) {
          rows.add(parser.parse(cells, line));
        }
        line = header.line() + (int) csv.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new InputException(file, line, "a quoted cell is not closed properly");
      }
      throw Objects.requireNonNull(e.getCause());
    }
    if (rows.isEmpty()) {
      throw new InputException(file, "there are no episodes below the header");
    }
    return new Dataset(rows, parser.finish());
  }

  /** Passes over empty rows, a code fence, and the second header of files joined end to end. */
  private static boolean holdsEpisode(List<String> cells, CsvHeader header) {
    int success = header.positions().getOrDefault(Column.SUCCESS, 0);
    boolean repeatsHeader =
        success < cells.size() && cells.get(success).equalsIgnoreCase(Column.SUCCESS.heading());
    boolean fence = cells.size() == 1 && cells.get(0).equals("```");
    return !repeatsHeader && !fence && !cells.stream().allMatch(String::isBlank);
  }
}
