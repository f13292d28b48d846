package dev.replan.report.dataset;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.text.CsvFile;
import dev.replan.lab.text.SpreadsheetText;
import dev.replan.report.dataset.EpisodeRow.Circumstances;
import dev.replan.report.dataset.EpisodeRow.Thinking;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Turns the cells of each row into an episode. Rows share their names and circumstances. */
final class RowParser implements CsvFile.Visitor {
  // A spreadsheet saves truth values in its user's language.
  private static final Set<String> TRUE =
      words(
          "true t yes y 1 1.0 1,0 wahr vrai verdadero verdadeiro vero waar pravda prawda sant sand"
              + " sann tosi igaz doğru истина");
  private static final Set<String> FALSE =
      words(
          "false f no n 0 0.0 0,0 falsch faux falso onwaar nepravda fałsz falskt falsk usann"
              + " epätosi hamis yanliş yanlış ложь");
  static final Set<String> MISSING = Set.of("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan");
  private static final Pattern WHOLE_ENDING = Pattern.compile("[.,]0*$");
  static final double LARGEST_NUMBER = 1e15;

  private final String file;
  private final CsvFile csv;
  private final NumberColumns factors;
  private final NumberColumns measures;
  private final SweptColumns sweeps;
  private final List<EpisodeRow> rows = new ArrayList<>();
  private final Map<String, String> names = new HashMap<>();
  private final Map<FactorLevels, FactorLevels> conditions = new HashMap<>();
  private final Map<Circumstances, Circumstances> known = new HashMap<>();
  private final Set<Column> filled = EnumSet.noneOf(Column.class);
  private final Set<String> unread = new LinkedHashSet<>();
  private ColumnPositions positions =
      new ColumnPositions(Map.of(), Map.of(), Map.of(), Map.of(), List.of());
  private List<String> cells = List.of();
  private int line;

  RowParser(String file, CsvFile csv) {
    this.file = file;
    this.csv = csv;
    factors = new NumberColumns(file, csv);
    measures = new NumberColumns(file, csv);
    sweeps = new SweptColumns(csv);
  }

  @Override
  public void header(List<String> headings, int line) {
    positions = ColumnPositions.of(headings, file, line);
    unread.addAll(positions.others());
    sweeps.header(positions.sweeps());
  }

  @Override
  public void row(List<String> cells, int line) {
    this.cells = cells;
    this.line = line;
    OutcomeKind ending = ending();
    String agent = name(Column.AGENT);
    if (agent.isEmpty()) {
      throw fault("the row names no agent");
    }
    double time = number(Column.TIME);
    rows.add(
        new EpisodeRow(
            episode(),
            agent,
            new EpisodeRow.Trial(circumstances(), seed(), count(Column.REPEAT)),
            ending,
            ending == OutcomeKind.SUCCESS ? time : Double.NaN,
            number(Column.ELAPSED),
            count(Column.ACTIONS),
            thinking(),
            measures.read(positions.measures(), cells, line)));
    sweeps.row(rows.get(rows.size() - 1), cells, line);
  }

  Dataset finish() {
    if (rows.isEmpty()) {
      throw new InputException(file, "there are no episodes below the header");
    }
    unread.addAll(factors.ofText());
    unread.addAll(measures.ofText());
    unread.addAll(sweeps.unread());
    return Dataset.of(
        rows,
        new Headings(
            filled,
            inPapersOrder(factors.names().stream().map(FactorColumn::named).toList()),
            measures.names().stream().map(name -> new MeasureColumn(name, "", "")).toList(),
            sweeps.found(),
            List.copyOf(unread)));
  }

  private static List<FactorColumn> inPapersOrder(List<FactorColumn> factors) {
    return Stream.concat(FactorColumn.PAPERS.stream().filter(factors::contains), factors.stream())
        .distinct()
        .toList();
  }

  private Circumstances circumstances() {
    var levels = new FactorLevels(factors.read(positions.factors(), cells, line));
    var circumstances =
        new Circumstances(
            name(Column.CLASS),
            name(Column.MAP),
            conditions.computeIfAbsent(levels, same -> same),
            number(Column.TIMEOUT),
            name(Column.RULES));
    return known.computeIfAbsent(circumstances, same -> same);
  }

  private OutcomeKind ending() {
    String text = cell(Column.SUCCESS);
    String outcome = cell(Column.OUTCOME).toLowerCase(Locale.ROOT);
    if (outcome.equals("error")) {
      return OutcomeKind.ERROR;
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
    return success
        ? OutcomeKind.SUCCESS
        : outcome.equals("timeout") ? OutcomeKind.TIMEOUT : OutcomeKind.FAILURE;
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
      double value = csv.number(text, line);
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
    double value = csv.number(text, line);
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
    Integer position = positions.columns().get(column);
    return position == null ? "" : cells.get(position);
  }

  private InputException fault(String cause) {
    return new InputException(file, line, cause);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
