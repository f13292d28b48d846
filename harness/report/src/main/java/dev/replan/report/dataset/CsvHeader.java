package dev.replan.report.dataset;

import dev.replan.config.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * The header of an episodes file, found below whatever title rows a spreadsheet put above it.
 *
 * @param line the header's line, counted from 1
 * @param width the number of cells in the header
 */
record CsvHeader(int line, char separator, int width, Map<Column, Integer> positions) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int MOST_TITLE_LINES = 100;

  /** Reads up to and including the header. */
  static CsvHeader find(BufferedReader in, String file) throws IOException {
    String fault = "the file is empty";
    boolean nearMiss = false;
    for (int line = 1; line <= MOST_TITLE_LINES; line++) {
      String text = in.readLine();
      if (text == null) {
        break;
      }
      if (text.startsWith("PK\3\4")) {
        throw new InputException(file, "this is a workbook or an archive; save the sheet as CSV");
      }
      for (char separator : SEPARATORS) {
        List<String> cells = cells(text.replace("\uFEFF", ""), separator);
        List<String> missing =
            List.of("agent", "success").stream().filter(name -> !cells.contains(name)).toList();
        if (missing.isEmpty()) {
          return new CsvHeader(line, separator, cells.size(), positions(cells, file, line));
        }
        if (missing.size() == 1 && !nearMiss) {
          nearMiss = true;
          fault = "the header on line " + line + " has no column '" + missing.get(0) + "'";
        }
      }
      if (!nearMiss && !text.isBlank()) {
        fault = "no header was found";
      }
    }
    throw new InputException(file, fault + "; a report needs the columns 'agent' and 'success'");
  }

  static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .setIgnoreEmptyLines(false)
        .get();
  }

  private static List<String> cells(String line, char separator) {
    try (CSVParser parser = CSVParser.parse(line, format(separator))) {
      return parser.stream()
          .flatMap(row -> row.stream())
          .map(cell -> cell.replaceAll("[\\h_-]+", " ").strip().replace(' ', '_'))
          .map(cell -> cell.toLowerCase(Locale.ROOT))
          .toList();
    } catch (IOException | UncheckedIOException notSplitByThisSeparator) {
      return List.of();
    }
  }

  private static Map<Column, Integer> positions(List<String> cells, String file, int line) {
    Map<Column, Integer> positions = new EnumMap<>(Column.class);
    for (Column column : Column.values()) {
      int position = cells.indexOf(column.heading());
      if (position != cells.lastIndexOf(column.heading())) {
        throw new InputException(file, line, "the column '" + column.heading() + "' appears twice");
      }
      if (position >= 0) {
        positions.put(column, position);
      }
    }
    return positions;
  }
}
