package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.MeasureColumn;
import dev.replan.report.statistics.Contest;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import java.util.Arrays;
import java.util.Optional;

/** Sets each map's success rates beside the best chance that any agent can have there. */
final class BestChanceTable {
  private static final int DECIMALS = 4;

  private BestChanceTable() {}

  /** Returns nothing unless a reference has computed that chance. */
  static Optional<Block> of(ChosenEpisodes selection) {
    if (selection.data().values(MeasureColumn.BEST_CHANCE::of).length == 0) {
      return Optional.empty();
    }
    var table = new AgentTable(selection, "Class", "Map", "Best chance");
    selection
        .data()
        .byClass()
        .forEach(
            (name, worlds) ->
                worlds.by(EpisodeRow::map).forEach((map, rows) -> add(table, name, map, rows)));
    return Optional.of(
        table.build(
            "best-chance",
            "The best chance of success within the time-out, computed from the odds and averaged"
                + " over the conditions, beside the measured rates [95% Wilson interval]."));
  }

  private static void add(AgentTable table, String worldClass, String map, Dataset rows) {
    Arrays.stream(rows.values(MeasureColumn.BEST_CHANCE::of))
        .average()
        .ifPresent(
            chance ->
                table.add(
                    new Contest(rows),
                    Optional.empty(),
                    AgentTable::rate,
                    Cell.text(ChosenEpisodes.label(worldClass)),
                    Cell.text(map),
                    new Cell.Figure(Numbers.fixed(chance, DECIMALS), false)));
  }
}
