package dev.replan.report.study;

import dev.replan.lab.study.Study;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Verdict;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.List;

/** Tables of a study's success rates, with each agent's lead over the baseline. */
public final class FamilyTables {
  private static final List<FactorColumn> FACTORS =
      List.of(FactorColumn.DELAY, FactorColumn.FRIENDLINESS);

  private final Dataset episodes;
  private final List<String> agents;
  private final List<String> rivals;

  public FamilyTables(Dataset episodes, List<String> agents) {
    this.episodes = episodes;
    this.agents = agents;
    rivals =
        agents.contains(Study.BASELINE)
            ? agents.stream().filter(agent -> !agent.equals(Study.BASELINE)).toList()
            : List.of();
  }

  public Table byFamily() {
    List<List<Cell>> rows = new ArrayList<>();
    episodes
        .byClass()
        .forEach(
            (family, some) -> rows.add(row(some, Cell.text(family), Cell.count(some.mapCount()))));
    rows.add(row(episodes, Cell.text("all"), Cell.count(episodes.mapCount())));
    return table("families", "family", rows, "Family", "Tasks");
  }

  public Table byCondition() {
    List<List<Cell>> rows = new ArrayList<>();
    episodes
        .byClass()
        .forEach(
            (family, some) ->
                some.by(FACTORS)
                    .forEach(
                        (levels, cell) ->
                            rows.add(
                                row(
                                    cell,
                                    Cell.text(family),
                                    level(levels.get(FactorColumn.DELAY)),
                                    level(levels.get(FactorColumn.FRIENDLINESS))))));
    return table("conditions", "condition", rows, "Family", "Delay (s)", "Friendliness");
  }

  static Cell interval(Estimate estimate, boolean best) {
    return new Cell.Interval(
        Numbers.fixed(estimate.value(), 2),
        "",
        Numbers.fixed(estimate.low(), 2),
        Numbers.fixed(estimate.high(), 2),
        best);
  }

  private Table table(String name, String by, List<List<Cell>> rows, String... labels) {
    List<String> headings = new ArrayList<>(List.of(labels));
    headings.addAll(agents);
    rivals.forEach(agent -> headings.add("Lead of " + agent));
    String leads = rivals.isEmpty() ? "" : ", and leads over " + Study.BASELINE;
    return new Table(name, "Success rates by " + by + leads, headings, rows);
  }

  private List<Cell> row(Dataset some, Cell... labels) {
    Contest contest = new Contest(some);
    List<Cell> row = new ArrayList<>(List.of(labels));
    agents.forEach(agent -> row.add(Cell.number(rate(some, agent), 2)));
    for (String agent : rivals) {
      Verdict verdict = contest.success().on(agent, Study.BASELINE);
      row.add(
          verdict
              .intervalFor(agent)
              .map(lead -> interval(lead, verdict.winner().isPresent()))
              .orElse(Cell.number(verdict.leadOf(agent), 2)));
    }
    return row;
  }

  /** Every map weighs the same, as it does in a verdict. */
  static double rate(Dataset some, String agent) {
    return some.where(row -> row.agent().equals(agent)).by(some::mapOf).values().stream()
        .mapToDouble(map -> (double) map.count(row -> row.success()) / map.size())
        .average()
        .orElse(Double.NaN);
  }

  private static Cell level(double level) {
    return new Cell.Figure(FactorColumn.label(level), false);
  }
}
