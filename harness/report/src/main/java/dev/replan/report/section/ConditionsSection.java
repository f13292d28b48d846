package dev.replan.report.section;

import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Rate;
import dev.replan.report.statistics.Verdict;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;

/** Success over a grid of one or two factors: who wins each cell, and a heat map for each agent. */
public final class ConditionsSection {
  private static final String TITLE = "Who wins where";
  private static final String TEST = "Each cell has its own verdicts, over its maps.";
  private static final Figure.Key NO_VERDICT =
      new Figure.Key("no winner", Colours.NEUTRAL, Figure.Mark.BOX);
  private static final int LONGEST_LABEL = 14;
  private static final int MOST_DETAILS = 12;

  private final ChosenEpisodes selection;
  private final TileGrid grid;

  private ConditionsSection(ChosenEpisodes selection) {
    this.selection = selection;
    grid = new TileGrid(selection.grid().axes(), selection.data());
  }

  public static Section of(ChosenEpisodes selection) {
    if (selection.grid().cells(selection.total().contest()).size() < 2) {
      return new Section(TITLE, List.of());
    }
    var section = new ConditionsSection(selection);
    List<Block> blocks = new ArrayList<>();
    selection
        .rivals()
        .ifPresent(
            rivals -> {
              blocks.add(new Block.Drawn(section.winners()));
              blocks.add(new Block.Drawn(section.headToHead(rivals)));
            });
    blocks.add(new Block.Drawn(section.heatMaps()));
    return new Section(TITLE, blocks);
  }

  /** The paper's Figure 2, which sets one planner against Greedy. */
  private Figure headToHead(Pair rivals) {
    List<String> both = List.of(rivals.first(), rivals.second());
    List<Panel> panels =
        selection.panels().stream()
            .map(group -> panel(group.name(), group, both, (at, cell) -> lead(at, cell, rivals)))
            .toList();
    List<Figure.Key> legend = new ArrayList<>();
    for (String agent : both) {
      legend.add(
          new Figure.Key(agent + " is better", selection.key(agent).colour(), Figure.Mark.BOX));
    }
    legend.add(NO_VERDICT);
    String caption =
        "Success rate of %s minus that of %s, on paired episodes. A colour marks a winner. %s"
            .formatted(rivals.first(), rivals.second(), TEST);
    return new Figure("head-to-head", caption, legend, panels);
  }

  private Panel.Tile lead(FactorLevels at, Contest cell, Pair rivals) {
    Verdict verdict = cell.success().on(rivals.first(), rivals.second());
    double lead = verdict.leadOf(rivals.first());
    List<String> details =
        new ArrayList<>(List.of(detail(cell, rivals.first()), detail(cell, rivals.second())));
    verdict.p().ifPresent(p -> details.add(Numbers.pClause(p)));
    details.addAll(VerdictWords.remarks(cell.success(), verdict));
    String label =
        Double.isNaN(lead)
            ? "–"
            : (lead >= 0.005 ? "+" : "") + Numbers.fixed(lead, 2).replace('-', '−');
    return grid.tile(
        at,
        List.of(label),
        verdict.winner().map(agent -> selection.key(agent).colour()).orElse(Colours.NEUTRAL),
        String.join("\n", details));
  }

  private Figure winners() {
    List<Panel> panels =
        selection.panels().stream()
            .map(group -> panel(group.name(), group, List.of(), this::winner))
            .toList();
    Set<String> used =
        panels.stream()
            .flatMap(panel -> ((Panel.Tiles) panel).tiles().stream())
            .map(Panel.Tile::colour)
            .collect(Collectors.toSet());
    List<Figure.Key> legend = new ArrayList<>();
    for (String agent : selection.agents()) {
      String colour = selection.key(agent).colour();
      if (used.contains(colour) || used.contains(Colours.pale(colour))) {
        legend.add(new Figure.Key(agent, colour, Figure.Mark.BOX));
      }
    }
    legend.add(NO_VERDICT);
    return new Figure(
        "who-wins",
        "The leading agent in each condition. Full colour: it beats every other agent. Pale: it"
            + " beats some, but cannot be told from those after the ≈ sign. "
            + TEST,
        legend,
        panels);
  }

  private Panel.Tile winner(FactorLevels at, Contest cell) {
    List<String> ranking = cell.success().ranking();
    List<String> leaders = cell.success().leaders();
    String best = leaders.get(0);
    String detail =
        ranking.stream()
            .limit(MOST_DETAILS)
            .map(agent -> detail(cell, agent))
            .collect(Collectors.joining("\n"));
    if (leaders.size() == ranking.size()) {
      return grid.tile(at, List.of("–"), Colours.NEUTRAL, detail);
    }
    String colour = selection.key(best).colour();
    if (leaders.size() == 1) {
      String rate = Numbers.fixed(cell.rate(best).value(), 2);
      return grid.tile(at, List.of(shorten(best), rate), colour, detail);
    }
    String rivals = leaders.size() == 2 ? leaders.get(1) : (leaders.size() - 1) + " others";
    return grid.tile(
        at, List.of(shorten(best), "≈ " + shorten(rivals)), Colours.pale(colour), detail);
  }

  private Figure heatMaps() {
    List<Panel> panels = new ArrayList<>();
    for (String agent : selection.agents()) {
      panels.add(
          panel(agent, selection.total(), List.of(agent), (at, cell) -> heat(at, cell, agent)));
    }
    List<Figure.Key> legend =
        DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
            .mapToObj(r -> new Figure.Key(Numbers.fixed(r, 2), Colours.ramp(r), Figure.Mark.BOX))
            .toList();
    String caption = "Each agent's success rate by " + selection.grid().describe() + ".";
    return new Figure("heat-maps", caption, legend, panels);
  }

  private Panel.Tile heat(FactorLevels at, Contest cell, String agent) {
    double rate = cell.rate(agent).value();
    return grid.tile(at, List.of(Numbers.fixed(rate, 2)), Colours.ramp(rate), detail(cell, agent));
  }

  /** Draws the cells in which all of some agents have episodes. */
  private Panel panel(
      String title,
      ChosenEpisodes.ClassGroup group,
      List<String> agents,
      BiFunction<FactorLevels, Contest, Panel.Tile> tile) {
    return grid.panel(
        title,
        selection.grid().cells(group.contest()).entrySet().stream()
            .filter(cell -> cell.getValue().byAgent().keySet().containsAll(agents))
            .map(cell -> tile.apply(cell.getKey(), cell.getValue()))
            .toList());
  }

  private static String detail(Contest cell, String agent) {
    Rate rate = cell.rate(agent);
    return "%s: %s of %s%s"
        .formatted(
            agent,
            Numbers.grouped(rate.successes()),
            Numbers.grouped(rate.episodes()),
            rate.errors() == 0 ? "" : ", " + Words.count(rate.errors(), "error"));
  }

  private static String shorten(String name) {
    return name.codePointCount(0, name.length()) < name.length()
        ? name
        : StringUtils.abbreviateMiddle(name, "…", LONGEST_LABEL);
  }
}
