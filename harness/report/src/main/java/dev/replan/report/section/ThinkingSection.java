package dev.replan.report.section;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.EpisodeRow.Thinking;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** What planning costs: the share of time spent thinking, and the planner's calls and answers. */
public final class ThinkingSection {
  private static final String TITLE = "Thinking";

  private record ThinkingColumn(String heading, Function<Dataset, Cell> cell, List<Column> needs) {}

  private static final List<ThinkingColumn> COSTS =
      List.of(
          new ThinkingColumn(
              "Time spent thinking", ThinkingSection::share, List.of(Column.DELIBERATION)),
          perEpisode("Calls an episode", Thinking::calls, Column.PLANNER_CALLS),
          new ThinkingColumn(
              "Thinking a call (ms)",
              rows -> ratio(1000 * sum(rows, Thinking::seconds), sum(rows, Thinking::calls)),
              List.of(Column.DELIBERATION, Column.PLANNER_CALLS)),
          perEpisode("Dropped plans an episode", Thinking::droppedPlans, Column.DROPPED_PLANS),
          ofCalls("Unsolvable", Thinking::unsolvable, Column.UNSOLVABLE_CALLS),
          ofCalls("Gave up", Thinking::gaveUp, Column.GAVE_UP_CALLS),
          ofCalls("Failed", Thinking::failed, Column.FAILED_CALLS));

  private ThinkingSection() {}

  public static Section of(ChosenEpisodes selection) {
    List<ThinkingColumn> costs =
        COSTS.stream().filter(m -> m.needs().stream().allMatch(selection.data()::has)).toList();
    if (costs.isEmpty()) {
      return new Section(
          TITLE, List.of(Words.lacking("the cost of thinking", "deliberation or planner_calls")));
    }
    List<List<Cell>> rows = new ArrayList<>();
    for (String agent : selection.agents()) {
      for (ChosenEpisodes.ClassGroup group : selection.panels()) {
        Dataset episodes = group.byAgent().get(agent);
        if (episodes != null && (episodes.plans() || sum(episodes, Thinking::seconds) > 0)) {
          List<Cell> row = new ArrayList<>(List.of(Cell.text(agent), Cell.text(group.name())));
          costs.forEach(cost -> row.add(cost.cell().apply(episodes)));
          rows.add(row);
        }
      }
    }
    if (rows.isEmpty()) {
      return new Section(TITLE, List.of(new Block.Text("No agent here calls a planner.")));
    }
    List<String> headings = new ArrayList<>(List.of("Agent", "Class"));
    costs.forEach(cost -> headings.add(cost.heading()));
    String caption =
        "Deliberation and planner calls, in simulated time"
            + (selection.data().has(Column.ELAPSED) ? "." : "; time is that of successes.")
            + (selection.data().has(Column.UNSOLVABLE_CALLS)
                ? " The last three columns are the shares of calls that brought no plan."
                : "");
    return new Section(
        TITLE, List.of(new Block.Tabular(new Table("thinking", caption, headings, rows))));
  }

  private static Cell share(Dataset rows) {
    ToDoubleFunction<EpisodeRow> length =
        rows.has(Column.ELAPSED) ? EpisodeRow::elapsed : EpisodeRow::time;
    Dataset timed = rows.where(row -> !Double.isNaN(length.applyAsDouble(row)));
    return percent(sum(timed, Thinking::seconds), timed.rows().stream().mapToDouble(length).sum());
  }

  private static ThinkingColumn perEpisode(
      String heading, ToDoubleFunction<Thinking> count, Column of) {
    return new ThinkingColumn(heading, rows -> ratio(sum(rows, count), rows.size()), List.of(of));
  }

  private static ThinkingColumn ofCalls(
      String heading, ToDoubleFunction<Thinking> count, Column of) {
    return new ThinkingColumn(
        heading,
        rows -> percent(sum(rows, count), sum(rows, Thinking::calls)),
        List.of(of, Column.PLANNER_CALLS));
  }

  private static double sum(Dataset rows, ToDoubleFunction<Thinking> part) {
    return rows.rows().stream().map(EpisodeRow::thinking).mapToDouble(part).sum();
  }

  private static Cell ratio(double part, double whole) {
    if (whole == 0) {
      return Cell.EMPTY;
    }
    double value = part / whole;
    return value < 1
        ? new Cell.Figure(Numbers.significant(value, 2), false)
        : Cell.number(value, 1);
  }

  private static Cell percent(double part, double whole) {
    return whole > 0 ? new Cell.Figure(Numbers.percent(part / whole), false) : Cell.EMPTY;
  }
}
