package dev.replan.lab.text;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.replan.config.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Reads a table whose header names certain columns. Titles may stand above the header, and a header
 * further down, as in files that were joined, holds for the rows below it.
 */
public final class CsvFile {
  private static final int MOST_TITLE_LINES = 100;
  private static final int MOST_COLUMNS = 16_384;
  private static final int LONGEST_CELL = 1 << 20;
  private static final Pattern WORD_GAP = Pattern.compile("[\\h_-]+");

  /** Takes a table's lines in turn. Empty rows are left out. */
  public interface Visitor {
    void header(List<String> headings, int line);

    /** Takes as many cells as the last header has. */
    void row(List<String> cells, int line);
  }

  private final String file;
  private final List<String> required;
  private final DecimalMarks marks = new DecimalMarks();

  /** Takes the file's name for messages, and the {@link #key}s that make a line a header. */
  public CsvFile(String file, List<String> required) {
    this.file = file;
    this.required = required;
  }

  /** Returns a heading as Replan spells it: {@code Planner calls} is {@code planner_calls}. */
  public static String key(String heading) {
    String words = WORD_GAP.matcher(heading.replaceAll("[\uFEFF\"]", "")).replaceAll(" ");
    return words.strip().replace(' ', '_').toLowerCase(Locale.ROOT);
  }

  /** Returns a cell's value, or NaN if it is no finite number. */
  public double number(String cell, int line) {
    return marks.parse(cell, line);
  }

  public void read(BufferedReader in, Visitor visitor) throws IOException {
    int titles = skipTitles(in);
    CsvParser parser = parser();
    int line = titles + 1;
    try {
      parser.beginParsing(new PlainLineEnds(in));
      char separator = parser.getDetectedFormat().getDelimiter();
      int width = 0;
      for (String[] row = parser.parseNext(); row != null; row = parser.parseNext()) {
        List<String> cells = new ArrayList<>(row.length);
        int next = line + 1;
        for (String cell : row) {
          next += lineBreaks(cell, separator, width, line);
          cells.add(cell.replace('\u00a0', ' ').strip());
        }
        if (isHeader(cells)) {
          width = cells.size();
          visitor.header(cells, line);
        } else if (width == 0) {
          throw new InputException(file, line, "the header cannot be split into " + wanted());
        } else if (!isFiller(cells)) {
          visitor.row(fit(cells, separator, width, line), line);
        }
        line = next;
      }
      marks.check(file, separator);
    } catch (TextParsingException e) {
      if (ExceptionUtils.getRootCause(e) instanceof IOException unreadable) {
        throw unreadable;
      }
      throw unclosed(line);
    } finally {
      parser.stopParsing();
    }
  }

  private static CsvParser parser() {
    var settings = new CsvParserSettings();
    settings.setDelimiterDetectionEnabled(true, ',', ';', '\t', '|');
    settings.setFormatDetectorRowSampleCount(1);
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.setSkipEmptyLines(false);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setMaxColumns(MOST_COLUMNS);
    settings.setMaxCharsPerColumn(LONGEST_CELL);
    settings.setReadInputOnSeparateThread(false);
    return new CsvParser(settings);
  }

  /** Leaves the reader at the first line that has the required columns, and counts those above. */
  private int skipTitles(BufferedReader in) throws IOException {
    String fault = "the file is empty";
    boolean nearMiss = false;
    for (int line = 1; line <= MOST_TITLE_LINES; line++) {
      in.mark(LONGEST_CELL);
      String text = in.readLine();
      if (text == null) {
        break;
      }
      if (text.startsWith("PK\3\4")) {
        throw new InputException(file, "this is a workbook or an archive; save the sheet as CSV");
      }
      List<String> words = Stream.of(text.split("[^\\w \u00a0-]")).map(CsvFile::key).toList();
      List<String> missing = required.stream().filter(name -> !words.contains(name)).toList();
      if (missing.isEmpty()) {
        in.reset();
        return line - 1;
      }
      if (!nearMiss && !text.isBlank()) {
        nearMiss = missing.size() == 1;
        fault =
            nearMiss
                ? "the header on line " + line + " has no column '" + missing.get(0) + "'"
                : "no header was found";
      }
    }
    throw new InputException(file, fault + "; expected " + wanted());
  }

  private boolean isHeader(List<String> cells) {
    // Spelling every cell of a million rows as a key would take seconds.
    for (String cell : cells) {
      if (Strings.CI.endsWith(cell, required.get(0)) || cell.endsWith("\"")) {
        return cells.stream().map(CsvFile::key).toList().containsAll(required);
      }
    }
    return false;
  }

  private static boolean isFiller(List<String> cells) {
    return cells.stream().allMatch(String::isEmpty) || cells.equals(List.of("```"));
  }

  private List<String> fit(List<String> cells, char separator, int width, int line) {
    int lacking = width - cells.size();
    if (lacking > 0
        && StringUtils.countMatches(cells.get(cells.size() - 1), separator) >= lacking) {
      throw unclosed(line);
    }
    if (cells.size() > width && !isFiller(cells.subList(width, cells.size()))) {
      throw new InputException(
          file,
          line,
          "the row has more cells than the header; a cell that holds the separator needs quotes");
    }
    cells.addAll(Collections.nCopies(Math.max(0, lacking), ""));
    return cells;
  }

  /** A quote that is left open swallows the rows below it, which would be lost unnoticed. */
  private int lineBreaks(String cell, char separator, int width, int line) {
    int breaks = StringUtils.countMatches(cell, '\n');
    if (breaks > 0 && StringUtils.countMatches(cell, separator) >= width - 1 && width > 0) {
      throw unclosed(line);
    }
    return breaks;
  }

  private InputException unclosed(int line) {
    return new InputException(file, line, "a quoted cell is not closed, or the row is too long");
  }

  private String wanted() {
    return "the columns " + String.join(" and ", required);
  }
}
