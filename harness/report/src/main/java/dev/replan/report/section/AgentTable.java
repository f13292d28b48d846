package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Mean;
import dev.replan.report.statistics.Rate;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The layout of the paper's tables: a column for each agent, after those that name the row. */
final class AgentTable {
  /** Shows one agent's episodes, given whether it is the row's winner. */
  interface Cells {
    Cell of(Dataset episodes, boolean wins);
  }

  private final List<String> agents;
  private final List<String> headings;
  private final List<List<Cell>> rows = new ArrayList<>();

  AgentTable(ChosenEpisodes selection, String... headings) {
    agents = selection.agents();
    this.headings = Stream.concat(Stream.of(headings), agents.stream()).toList();
  }

  /** Returns a table with a row for each class. */
  static AgentTable byClass(
      ChosenEpisodes selection, Function<Contest, Optional<String>> winner, Cells cells) {
    var table = new AgentTable(selection, "Class");
    for (ChosenEpisodes.ClassGroup group : selection.groups()) {
      table.add(group.contest(), winner.apply(group.contest()), cells, Cell.text(group.name()));
    }
    return table;
  }

  void add(Contest contest, Optional<String> winner, Cells cells, Cell... names) {
    List<Cell> row = new ArrayList<>(List.of(names));
    for (String agent : agents) {
      Dataset episodes = contest.byAgent().get(agent);
      row.add(
          episodes == null ? Cell.EMPTY : cells.of(episodes, winner.equals(Optional.of(agent))));
    }
    rows.add(row);
  }

  Block build(String name, String caption) {
    return new Block.Tabular(new Table(name, caption, headings, rows));
  }

  static Cell rate(Dataset episodes, boolean wins) {
    Rate rate = Rate.of(episodes);
    return new Cell.Share(
        Words.interval(rate.wilson(), 2, "", wins), rate.episodes(), rate.errors());
  }

  static Cell mean(Optional<Mean> found, int decimals, boolean wins) {
    return found
        .map(
            mean ->
                mean.interval()
                    .<Cell>map(
                        range ->
                            Words.interval(
                                range, decimals, Numbers.fixed(mean.deviation(), decimals), wins))
                    .orElseGet(() -> new Cell.Figure(Numbers.fixed(mean.value(), decimals), wins)))
        .orElse(Cell.EMPTY);
  }
}
