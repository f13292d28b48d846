package dev.replan.report.section;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.breakeven.BreakEven;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Factor;
import dev.replan.report.dataset.Observation;
import dev.replan.report.dataset.Observation.Condition;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How slow a planner may be before its rival catches up. Only a break-even run has this section.
 */
public final class BreakEvenSection {
  private static final String TITLE = "Where planning pays";
  private static final int DIGITS = 2;

  /** The colours run from 10 ms to 100 s. */
  private static final double PALEST = 0.01;

  private static final double DECADES = 4;
  private static final Comparator<Condition> ORDER =
      Comparator.comparingDouble(Condition::delay)
          .thenComparingDouble(Condition::impact)
          .thenComparingDouble(Condition::friendliness);

  private final Ladder ladder;
  private final Selection selection;
  private final Map<String, BreakEven> classes = new LinkedHashMap<>();
  private final Map<String, SortedMap<Condition, BreakEven>> cells = new LinkedHashMap<>();

  private BreakEvenSection(Ladder ladder, Selection selection) {
    this.ladder = ladder;
    this.selection = selection;
    for (Selection.Group group : selection.groups()) {
      BreakEven.of(ladder, group.data()).ifPresent(whole -> classes.put(group.name(), whole));
      cells.put(group.name(), byCondition(group.data()));
    }
  }

  public static Section of(Selection selection) {
    return new Section(TITLE, find(selection).map(BreakEvenSection::blocks).orElse(List.of()));
  }

  /** Returns the table by class and condition, and then the one by class. */
  public static List<Table> tables(Dataset episodes) {
    return find(Selection.everything(episodes))
        .map(section -> List.of(section.conditionTable(), section.classTable()))
        .orElse(List.of());
  }

  private static Optional<BreakEvenSection> find(Selection selection) {
    return Ladder.among(selection.keys().keySet())
        .map(ladder -> new BreakEvenSection(ladder, selection))
        .filter(section -> !section.classes.isEmpty());
  }

  private SortedMap<Condition, BreakEven> byCondition(Dataset episodes) {
    SortedMap<Condition, BreakEven> found = new TreeMap<>(ORDER);
    episodes
        .by(Observation::condition)
        .forEach(
            (condition, rows) ->
                BreakEven.of(ladder, rows).ifPresent(cell -> found.put(condition, cell)));
    return found;
  }

  private List<Block> blocks() {
    List<String> sentences = new ArrayList<>();
    classes.forEach((name, whole) -> sentences.add(name + ": " + sentence(whole)));
    return List.of(
        new Block.Text(
            ("Each call of %s is charged a fixed latency, and planning pays while it succeeds more"
                    + " often than %s. Over all conditions:")
                .formatted(ladder.agent(), ladder.rival())),
        new Block.Items(sentences),
        new Block.Drawn(map()),
        new Block.Tabular(classTable()),
        new Block.Tabular(conditionTable()));
  }

  private String sentence(BreakEven cell) {
    double latency = cell.latency().value();
    String verdict =
        latency == 0
            ? "planning never pays, even if a call is free"
            : Double.isFinite(latency)
                ? "planning pays if a call takes under " + duration(latency)
                : cell.outlastsTimeout()
                    ? "the planning agent always leads, however slow a call"
                    : "planning still pays at " + duration(ladder.longest()) + " a call";
    return verdict + " (95% interval: " + interval(cell) + ").";
  }

  private Figure map() {
    List<Panel> panels = new ArrayList<>();
    selection.panels().stream()
        .filter(group -> classes.containsKey(group.name()))
        .forEach(group -> panels.add(panel(group.name())));
    List<Figure.Key> legend = new ArrayList<>();
    legend.add(new Figure.Key("never", Colours.NEUTRAL, Figure.Mark.BOX));
    Stream.of(0.01, 0.1, 1.0, 10.0, 100.0)
        .forEach(time -> legend.add(new Figure.Key(duration(time), colour(time), Figure.Mark.BOX)));
    return new Figure(
        "break-even",
        ("Here %s beats %s if a call takes less than the time shown. Below it is the 95%% interval."
                + " Never: it is not ahead even when calls are free; a tie is marked as one.")
            .formatted(ladder.agent(), ladder.rival()),
        legend,
        panels);
  }

  private Panel panel(String name) {
    SortedMap<Condition, BreakEven> found = cells.getOrDefault(name, new TreeMap<>(ORDER));
    List<Double> columns = selection.data().levels(Factor.FRIENDLINESS);
    List<String> rows = found.keySet().stream().map(BreakEvenSection::row).distinct().toList();
    List<Panel.Tile> tiles = new ArrayList<>();
    found.forEach(
        (condition, cell) -> {
          double latency = cell.latency().value();
          String colour = latency == 0 ? Colours.NEUTRAL : colour(latency);
          boolean tie = latency == 0 && cell.leads().get(0) == 0;
          tiles.add(
              new Panel.Tile(
                  columns.indexOf(condition.friendliness()),
                  rows.indexOf(row(condition)),
                  List.of(tie ? "never (tie)" : label(latency, cell), interval(cell)),
                  colour,
                  Colours.inkOn(colour),
                  sentence(cell)));
        });
    return new Panel.Tiles(
        name,
        new Panel.Categories("Friendliness", columns.stream().map(Factor::label).toList()),
        new Panel.Categories("Delay (s), impact", rows),
        tiles);
  }

  private Table classTable() {
    List<List<Cell>> rows = new ArrayList<>();
    classes.forEach((name, whole) -> rows.add(line(List.of(Cell.text(name)), whole)));
    return table("break-even-by-class", "over all conditions", List.of("Class"), rows);
  }

  private Table conditionTable() {
    List<List<Cell>> rows = new ArrayList<>();
    cells.forEach(
        (name, found) ->
            found.forEach(
                (at, cell) -> {
                  List<Cell> place = new ArrayList<>(List.of(Cell.text(name)));
                  Stream.of(at.delay(), at.impact(), at.friendliness())
                      .forEach(level -> place.add(new Cell.Figure(Factor.label(level), false)));
                  rows.add(line(place, cell));
                }));
    List<String> headings = List.of("Class", "Delay", "Impact", "Friendliness");
    return table("break-even", "by condition", headings, rows);
  }

  private Table table(String name, String scope, List<String> place, List<List<Cell>> rows) {
    List<String> headings = new ArrayList<>(place);
    headings.addAll(List.of("Trials", "Lead at 0 ms", "Break-even (ms)"));
    String caption =
        "The latency at which %s catches up with %s, %s, with its 95%% interval."
            .formatted(ladder.rival(), ladder.agent(), scope);
    return new Table(name, caption, headings, rows);
  }

  private List<Cell> line(List<Cell> place, BreakEven cell) {
    List<Cell> line = new ArrayList<>(place);
    line.add(Cell.count(cell.trials()));
    line.add(Cell.number(cell.leads().get(0), 2));
    line.add(
        new Cell.Interval(
            milliseconds(cell.latency().value(), cell),
            "",
            milliseconds(cell.latency().low(), cell),
            milliseconds(cell.latency().high(), cell),
            false));
    return line;
  }

  private String milliseconds(double latency, BreakEven cell) {
    if (Double.isInfinite(latency) && !cell.outlastsTimeout()) {
      return "over " + Numbers.significant(1000 * ladder.longest(), 2 * DIGITS);
    }
    return latency == 0 || Double.isInfinite(latency)
        ? label(latency, cell)
        : Numbers.significant(1000 * latency, DIGITS);
  }

  private String interval(BreakEven cell) {
    return label(cell.latency().low(), cell) + " – " + label(cell.latency().high(), cell);
  }

  private String label(double latency, BreakEven cell) {
    if (Double.isInfinite(latency)) {
      return cell.outlastsTimeout() ? "always" : "over " + duration(ladder.longest());
    }
    return latency == 0 ? "never" : duration(latency);
  }

  private static String duration(double seconds) {
    return seconds < 0.995
        ? Numbers.significant(1000 * seconds, DIGITS) + " ms"
        : Numbers.significant(seconds, DIGITS) + " s";
  }

  private static String row(Condition condition) {
    return Factor.label(condition.delay()) + ", " + Factor.label(condition.impact());
  }

  private static String colour(double latency) {
    return Colours.ramp(Math.log10(latency / PALEST) / DECADES);
  }
}
