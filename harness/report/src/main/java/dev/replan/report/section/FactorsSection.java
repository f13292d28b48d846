package dev.replan.report.section;

import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Contest;
import dev.replan.report.table.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Success at each level of each factor that varies. */
public final class FactorsSection {
  private static final String TITLE = "Factors";
  private static final String NAME = "success-by-factor";

  private FactorsSection() {}

  public static Section of(ChosenEpisodes selection) {
    List<FactorColumn> factors = selection.variedFactors();
    if (factors.isEmpty()) {
      return new Section(TITLE, List.of());
    }
    var table = new AgentTable(selection, "Factor", "Level");
    List<Panel> panels = new ArrayList<>();
    List<String> helps = new ArrayList<>();
    for (FactorColumn factor : factors) {
      Map<FactorLevels, Contest> levels = selection.total().contest().by(List.of(factor));
      levels.forEach(
          (level, contest) ->
              table.add(
                  contest,
                  contest.success().winner(),
                  AgentTable::rate,
                  Cell.text(factor.title()),
                  new Cell.Figure(FactorColumn.label(level.get(factor)), false)));
      panel(selection, factor, levels).ifPresent(panels::add);
      if (!factor.help().isEmpty()) {
        helps.add(factor.title() + ": " + factor.help() + ".");
      }
    }
    List<Block> blocks = new ArrayList<>();
    if (!helps.isEmpty()) {
      blocks.add(new Block.Items(helps));
    }
    if (!panels.isEmpty()) {
      List<Figure.Key> legend = selection.agents().stream().map(selection::key).toList();
      String caption = "Success rate by each factor, over the levels of the others.";
      blocks.add(new Block.Drawn(new Figure(NAME, caption, legend, panels)));
    }
    blocks.add(table.build(NAME, "Success rate at each level " + SuccessSection.READING));
    return new Section(TITLE, blocks);
  }

  /** Returns nothing unless two levels are numbers. */
  private static Optional<Panel> panel(
      ChosenEpisodes selection, FactorColumn factor, Map<FactorLevels, Contest> levels) {
    List<Double> set =
        selection.data().levels(factor).stream().filter(level -> !level.isNaN()).toList();
    if (set.size() < 2) {
      return Optional.empty();
    }
    List<Panel.Curve> curves = new ArrayList<>();
    for (String agent : selection.agents()) {
      var curve = new Panel.Curve(selection.key(agent), new ArrayList<>(), new ArrayList<>());
      levels.forEach(
          (level, contest) -> {
            if (set.contains(level.get(factor)) && contest.byAgent().containsKey(agent)) {
              curve.x().add(level.get(factor));
              curve.y().add(contest.rate(agent).value());
            }
          });
      curves.add(curve);
    }
    var x = new Panel.Scale(factor.title(), set.get(0), set.get(set.size() - 1), false);
    return Optional.of(
        new Panel.Curves(factor.name(), x, Panel.Scale.linear("Success rate", 1), false, curves));
  }
}
