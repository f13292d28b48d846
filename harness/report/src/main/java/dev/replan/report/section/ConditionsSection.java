package dev.replan.report.section;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Factor;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.GridCell;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Rate;
import dev.replan.report.statistics.Standing;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;

/** Success by delay and friendliness: who wins each cell, and a heat map for each agent. */
public final class ConditionsSection {
  private static final String TITLE = "Who wins where";
  private static final String TEST = "Fisher's exact test with Holm's adjustment, p < 0.01.";
  private static final Figure.Key NO_DIFFERENCE =
      new Figure.Key("no significant difference", Colours.NEUTRAL, Figure.Mark.BOX);
  private static final int LONGEST_LABEL = 14;

  private final Selection selection;
  private final List<Double> delays;
  private final List<Double> friendliness;

  private ConditionsSection(Selection selection) {
    this.selection = selection;
    this.delays = selection.data().levels(Factor.DELAY);
    this.friendliness = selection.data().levels(Factor.FRIENDLINESS);
  }

  public static Section of(Selection selection) {
    if (!selection.data().has(Column.DELAY, Column.FRIENDLINESS)) {
      return new Section(
          TITLE, List.of(Words.lacking("heat maps and planes", "delay or no friendliness")));
    }
    List<GridCell> cells = GridCell.of(selection.data());
    if (cells.size() < 2) {
      return new Section(TITLE, List.of());
    }
    var section = new ConditionsSection(selection);
    List<Block> blocks = new ArrayList<>();
    Map<String, List<GridCell>> grids = new LinkedHashMap<>();
    for (Selection.Group group : selection.panels()) {
      grids.put(group.name(), group.equals(selection.total()) ? cells : GridCell.of(group.data()));
    }
    selection
        .rivals()
        .ifPresent(
            rivals -> {
              blocks.add(new Block.Drawn(section.winners(grids)));
              blocks.add(new Block.Drawn(section.headToHead(grids, rivals)));
            });
    blocks.add(new Block.Drawn(section.heatMaps(cells)));
    return new Section(TITLE, blocks);
  }

  /** The paper's Figure 2, which sets one planner against Greedy. */
  private Figure headToHead(Map<String, List<GridCell>> grids, Pair rivals) {
    List<Panel> panels = new ArrayList<>();
    grids.forEach(
        (name, cells) ->
            panels.add(
                grid(
                    name,
                    cells.stream()
                        .filter(cell -> cell.standing().includes(rivals.first()))
                        .filter(cell -> cell.standing().includes(rivals.second()))
                        .map(cell -> lead(cell, rivals.first(), rivals.second()))
                        .toList())));
    List<Figure.Key> legend = new ArrayList<>();
    for (String agent : List.of(rivals.first(), rivals.second())) {
      legend.add(
          new Figure.Key(agent + " is better", selection.key(agent).colour(), Figure.Mark.BOX));
    }
    legend.add(NO_DIFFERENCE);
    String caption =
        "Success rate of %s minus that of %s. A colour marks a significant difference. %s"
            .formatted(rivals.first(), rivals.second(), TEST);
    return new Figure("head-to-head", caption, legend, panels);
  }

  private Panel.Tile lead(GridCell cell, String first, String second) {
    Standing standing = cell.standing();
    double lead = standing.rate(first).value() - standing.rate(second).value();
    String better = lead > 0 ? first : second;
    boolean significant = standing.beats(first, second) || standing.beats(second, first);
    return tile(
        cell,
        List.of((lead >= 0.005 ? "+" : "") + Numbers.fixed(lead, 2).replace('-', '−')),
        significant ? selection.key(better).colour() : Colours.NEUTRAL,
        String.join(
            "\n",
            detail(first, standing.rate(first)),
            detail(second, standing.rate(second)),
            Numbers.pClause(standing.p(first, second))));
  }

  private Figure winners(Map<String, List<GridCell>> grids) {
    List<Panel> panels = new ArrayList<>();
    grids.forEach(
        (name, cells) -> panels.add(grid(name, cells.stream().map(this::winner).toList())));
    List<Figure.Key> legend = new ArrayList<>();
    for (String agent : selection.agents()) {
      String colour = selection.key(agent).colour();
      if (panels.stream()
          .flatMap(panel -> ((Panel.Tiles) panel).tiles().stream())
          .anyMatch(tile -> List.of(colour, Colours.pale(colour)).contains(tile.colour()))) {
        legend.add(new Figure.Key(agent, colour, Figure.Mark.BOX));
      }
    }
    legend.add(NO_DIFFERENCE);
    return new Figure(
        "who-wins",
        "The agent with the highest success rate in each condition. Full colour: it beats every"
            + " other agent. Pale: it cannot be told from those after the ≈ sign. "
            + TEST,
        legend,
        panels);
  }

  private Panel.Tile winner(GridCell cell) {
    Standing standing = cell.standing();
    List<String> leaders = standing.leaders();
    String best = leaders.get(0);
    String rate = Numbers.fixed(standing.rate(best).value(), 2);
    String detail =
        String.join(
            "\n", standing.ranking().stream().map(a -> detail(a, standing.rate(a))).toList());
    if (leaders.size() == standing.ranking().size()) {
      return tile(cell, List.of("–"), Colours.NEUTRAL, detail);
    }
    String colour = selection.key(best).colour();
    if (leaders.size() == 1) {
      return tile(cell, List.of(shorten(best), rate), colour, detail);
    }
    String rivals = leaders.size() == 2 ? leaders.get(1) : (leaders.size() - 1) + " others";
    return tile(cell, List.of(shorten(best), "≈ " + shorten(rivals)), Colours.pale(colour), detail);
  }

  private Figure heatMaps(List<GridCell> cells) {
    List<Panel> panels = new ArrayList<>();
    for (String agent : selection.agents()) {
      List<Panel.Tile> tiles = new ArrayList<>();
      for (GridCell cell : cells) {
        if (cell.standing().includes(agent)) {
          Rate rate = cell.standing().rate(agent);
          List<String> label = List.of(Numbers.fixed(rate.value(), 2));
          tiles.add(tile(cell, label, Colours.ramp(rate.value()), detail(agent, rate)));
        }
      }
      panels.add(grid(agent, tiles));
    }
    List<Figure.Key> legend =
        DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
            .mapToObj(r -> new Figure.Key(Numbers.fixed(r, 2), Colours.ramp(r), Figure.Mark.BOX))
            .toList();
    return new Figure(
        "heat-maps", "Each agent's success rate by delay and friendliness.", legend, panels);
  }

  private Panel grid(String title, List<Panel.Tile> tiles) {
    return new Panel.Tiles(
        title,
        new Panel.Categories("Friendliness", friendliness.stream().map(Factor::label).toList()),
        new Panel.Categories("Delay (s)", delays.stream().map(Factor::label).toList()),
        tiles);
  }

  private Panel.Tile tile(GridCell cell, List<String> lines, String colour, String detail) {
    int column = friendliness.indexOf(cell.friendliness());
    int row = delays.indexOf(cell.delay());
    return new Panel.Tile(column, row, lines, colour, Colours.inkOn(colour), detail);
  }

  private static String detail(String agent, Rate rate) {
    return agent
        + ": "
        + Numbers.grouped(rate.successes())
        + " of "
        + Numbers.grouped(rate.episodes());
  }

  private static String shorten(String name) {
    return name.codePointCount(0, name.length()) < name.length()
        ? name
        : StringUtils.abbreviateMiddle(name, "…", LONGEST_LABEL);
  }
}
