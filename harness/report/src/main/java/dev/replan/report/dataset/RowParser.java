package dev.replan.report.dataset;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.text.SpreadsheetText;
import dev.replan.report.dataset.Observation.Condition;
import dev.replan.report.dataset.Observation.Thinking;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/** Turns the cells of each row into an observation. Rows share their names and conditions. */
final class RowParser {
  // A spreadsheet saves truth values in its user's language.
  private static final Set<String> TRUE =
      words(
          "true t yes y 1 1.0 1,0 wahr vrai verdadero verdadeiro vero waar pravda prawda sant sand"
              + " sann tosi igaz doğru истина");
  private static final Set<String> FALSE =
      words(
          "false f no n 0 0.0 0,0 falsch faux falso onwaar nepravda fałsz falskt falsk usann"
              + " epätosi hamis yanliş yanlış ложь");
  private static final Set<String> MISSING = Set.of("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan");
  private static final Pattern WHOLE_ENDING = Pattern.compile("[.,]0*$");
  private static final double LARGEST_NUMBER = 1e15;

  private final String file;
  private final CsvHeader header;
  private final DecimalMarks marks = new DecimalMarks();
  private final Map<String, String> names = new HashMap<>();
  private final Map<Condition, Condition> conditions = new HashMap<>();
  private final Set<Column> filled = EnumSet.noneOf(Column.class);
  private List<String> cells = List.of();
  private int line;

  RowParser(String file, CsvHeader header) {
    this.file = file;
    this.header = header;
  }

  Observation parse(List<String> cells, int line) {
    this.cells = cells;
    this.line = line;
    if (cells.stream().skip(header.width()).anyMatch(cell -> !cell.isBlank())) {
      throw fault(
          "the row has more cells than the header; a cell that holds the separator needs quotes");
    }
    Ending ending = ending();
    String agent = name(Column.AGENT);
    if (agent.isEmpty()) {
      throw fault("the row names no agent");
    }
    var condition =
        new Condition(number(Column.DELAY), number(Column.IMPACT), number(Column.FRIENDLINESS));
    double time = number(Column.TIME);
    return new Observation(
        episode(),
        agent,
        name(Column.CLASS),
        name(Column.MAP),
        conditions.computeIfAbsent(condition, same -> same),
        seed(),
        ending,
        ending == Ending.SUCCESS ? time : Double.NaN,
        number(Column.TIMEOUT),
        number(Column.ELAPSED),
        thinking());
  }

  /** Checks what only the whole file can show, and returns the columns that hold any value. */
  Set<Column> finish() {
    marks.check(file, header.separator());
    return filled;
  }

  private Ending ending() {
    String text = cell(Column.SUCCESS);
    String outcome = cell(Column.OUTCOME).toLowerCase(Locale.ROOT);
    if (outcome.equals("error")) {
      return Ending.ERROR;
    }
    boolean success = TRUE.contains(text.toLowerCase(Locale.ROOT));
    if (!success && !FALSE.contains(text.toLowerCase(Locale.ROOT))) {
      throw fault(
          "success must be true or false, but is "
              + (text.isEmpty() ? "empty" : Names.quote(text))
              + "; if this is a row of units or totals, delete it");
    }
    boolean lost = outcome.equals("timeout") || outcome.equals("failure");
    if (success ? lost : outcome.equals("success")) {
      throw fault("the outcome is '" + outcome + "', but success is " + Names.quote(text));
    }
    return success ? Ending.SUCCESS : outcome.equals("timeout") ? Ending.TIMEOUT : Ending.FAILURE;
  }

  private Thinking thinking() {
    double seconds = number(Column.DELIBERATION);
    var thinking =
        new Thinking(
            Double.isNaN(seconds) ? 0 : seconds,
            count(Column.PLANNER_CALLS),
            count(Column.UNSOLVABLE_CALLS),
            count(Column.GAVE_UP_CALLS),
            count(Column.FAILED_CALLS),
            count(Column.DROPPED_PLANS));
    return thinking.equals(Thinking.NONE) ? Thinking.NONE : thinking;
  }

  /** Another tool's file may name its episodes in any way; those cannot be replayed. */
  private long episode() {
    return NumberUtils.toLong(WHOLE_ENDING.matcher(cell(Column.EPISODE)).replaceFirst(""), -1);
  }

  private long seed() {
    String text = cell(Column.SEED);
    if (text.isEmpty()) {
      return 0;
    }
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException notWhole) {
      double value = marks.parse(text, line);
      return value == Math.rint(value) ? (long) value : text.hashCode();
    }
  }

  private int count(Column column) {
    double value = number(column);
    return Double.isNaN(value) ? 0 : (int) Math.rint(value);
  }

  private double number(Column column) {
    String text = raw(column);
    if (MISSING.contains(text)) {
      return Double.NaN;
    }
    double value = marks.parse(text, line);
    if (!(value >= 0 && value <= LARGEST_NUMBER)) {
      throw fault(column.heading() + " must be a number from 0 up, but is " + Names.quote(text));
    }
    filled.add(column);
    return value;
  }

  private String name(Column column) {
    return names.computeIfAbsent(
        cell(column),
        text ->
            Normalizer.normalize(SpreadsheetText.restore(text), Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\h\\uFFFE\\uFFFF]", " ")
                .strip());
  }

  private String cell(Column column) {
    String text = raw(column);
    if (!text.isEmpty()) {
      filled.add(column);
    }
    return text;
  }

  private String raw(Column column) {
    Integer position = header.positions().get(column);
    return position == null || position >= cells.size()
        ? ""
        : cells.get(position).replace('\u00a0', ' ').strip();
  }

  private InputException fault(String cause) {
    return new InputException(file, line, cause);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
