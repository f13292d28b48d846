package dev.replan.report.section;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.breakeven.BreakEven;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * How slow a planner may be before its rival catches up. Only a sweep of latencies from 0 beside
 * one rival, as in a break-even run, has this section.
 */
public final class BreakEvenSection {
  private static final String TITLE = "Where planning pays";

  /** The colours run from 10 ms to 100 s. */
  private static final double PALEST = 0.01;

  private static final double DECADES = 4;

  private final Ladder ladder;
  private final BreakEvenWords words;
  private final ChosenEpisodes selection;
  private final List<FactorColumn> factors;
  private final Map<String, BreakEven> classes = new LinkedHashMap<>();
  private final Map<String, Map<FactorLevels, BreakEven>> cells = new LinkedHashMap<>();

  private BreakEvenSection(Ladder ladder, ChosenEpisodes selection) {
    this.ladder = ladder;
    this.selection = selection;
    words = new BreakEvenWords(ladder);
    factors = selection.data().factors();
    for (ChosenEpisodes.ClassGroup group : selection.groups()) {
      BreakEven.of(ladder, group.contest()).ifPresent(whole -> classes.put(group.name(), whole));
      Map<FactorLevels, BreakEven> found = new LinkedHashMap<>();
      group
          .contest()
          .by(factors)
          .forEach((at, cell) -> BreakEven.of(ladder, cell).ifPresent(one -> found.put(at, one)));
      cells.put(group.name(), found);
    }
  }

  public static Section of(ChosenEpisodes selection) {
    return new Section(TITLE, find(selection).map(BreakEvenSection::blocks).orElse(List.of()));
  }

  /** Gives the break-even latency over all episodes, and that of each class. */
  public static Optional<String> summary(ChosenEpisodes everything) {
    return find(everything).flatMap(BreakEvenSection::inSentences);
  }

  private Optional<String> inSentences() {
    List<String> each = new ArrayList<>();
    for (ChosenEpisodes.ClassGroup group : selection.classPanels()) {
      BreakEven found = classes.get(group.name());
      if (found != null && selection.panels().size() > 1) {
        each.add(words.label(found.latency(), found) + " for " + group.name());
      }
    }
    String byClass = each.isEmpty() ? "" : " By class, the estimate is " + Words.list(each) + ".";
    return Optional.ofNullable(classes.get(selection.total().name()))
        .map(
            whole ->
                "The break-even latency of %s against %s: %s%s"
                    .formatted(ladder.agent(), ladder.rival(), words.sentence(whole), byClass));
  }

  /** Returns the table by class and condition, and then the one by class. */
  public static List<Table> tables(Dataset episodes) {
    return find(ChosenEpisodes.everything(episodes))
        .map(section -> List.of(section.conditionTable(), section.classTable()))
        .orElse(List.of());
  }

  private static Optional<BreakEvenSection> find(ChosenEpisodes selection) {
    return Ladder.among(selection.keys().keySet())
        .filter(ladder -> startsWithFreeCalls(ladder, selection))
        .map(ladder -> new BreakEvenSection(ladder, selection))
        .filter(section -> !section.classes.isEmpty());
  }

  /** A sweep gives a ladder's names also to an agent that pays in other ways, or does not plan. */
  private static boolean startsWithFreeCalls(Ladder ladder, ChosenEpisodes selection) {
    Dataset first = selection.total().byAgent().get(ladder.rung(0));
    return first != null
        && first.count(row -> row.thinking().seconds() > 0) == 0
        && (first.plans() || !first.has(Column.PLANNER_CALLS));
  }

  private List<Block> blocks() {
    List<String> sentences = new ArrayList<>();
    classes.forEach((name, whole) -> sentences.add(name + ": " + words.sentence(whole)));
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

  private Figure map() {
    var grid =
        new TileGrid(
            factors.stream().sorted(Comparator.comparing(FactorColumn.FRIENDLINESS::is)).toList(),
            selection.data());
    List<Panel> panels =
        selection.panels().stream()
            .map(ChosenEpisodes.ClassGroup::name)
            .filter(classes::containsKey)
            .map(name -> panel(name, grid))
            .toList();
    List<Figure.Key> legend = new ArrayList<>();
    legend.add(new Figure.Key("not shown to pay", Colours.NEUTRAL, Figure.Mark.BOX));
    for (double time : List.of(0.01, 0.1, 1.0, 10.0, 100.0)) {
      legend.add(new Figure.Key(BreakEvenWords.duration(time), colour(time), Figure.Mark.BOX));
    }
    return new Figure(
        "break-even",
        ("The latency up to which %s is ahead of %s, above its 95%% interval. A colour marks where"
                + " it wins with free calls. Never: it is not ahead even then.")
            .formatted(ladder.agent(), ladder.rival()),
        legend,
        panels);
  }

  private Panel panel(String name, TileGrid grid) {
    List<Panel.Tile> tiles = new ArrayList<>();
    cells
        .getOrDefault(name, Map.of())
        .forEach(
            (at, cell) -> {
              String label =
                  words.freeLead(cell) == 0 ? "never (tie)" : words.label(cell.latency(), cell);
              String colour = words.pays(cell) ? colour(cell.latency()) : Colours.NEUTRAL;
              tiles.add(
                  grid.tile(
                      at, List.of(label, words.interval(cell)), colour, words.sentence(cell)));
            });
    return grid.panel(name, tiles);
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
                  for (FactorColumn factor : factors) {
                    place.add(new Cell.Figure(FactorColumn.label(at.get(factor)), false));
                  }
                  rows.add(line(place, cell));
                }));
    List<String> headings = new ArrayList<>(List.of("Class"));
    factors.forEach(factor -> headings.add(StringUtils.capitalize(factor.name())));
    return table("break-even", "by condition", headings, rows);
  }

  private Table table(String name, String scope, List<String> place, List<List<Cell>> rows) {
    List<String> headings = new ArrayList<>(place);
    headings.addAll(List.of("Trials", "Lead at 0 ms", "Break-even (ms)", "Winner at 0 ms"));
    String caption =
        "The latency at which %s catches up with %s, %s, with its 95%% interval from %s maps on."
            .formatted(ladder.rival(), ladder.agent(), scope, PairedLead.FEWEST_MAPS);
    return new Table(name, caption, headings, rows);
  }

  private List<Cell> line(List<Cell> place, BreakEven cell) {
    List<Cell> line = new ArrayList<>(place);
    line.add(Cell.count(cell.free().lead().orElseThrow().evidence().pairs()));
    line.add(Cell.number(words.freeLead(cell), 2));
    line.add(words.cell(cell));
    line.add(Cell.text(cell.free().winner().orElse("")));
    return line;
  }

  private static String colour(double latency) {
    return Colours.ramp(Math.log10(latency / PALEST) / DECADES);
  }
}
