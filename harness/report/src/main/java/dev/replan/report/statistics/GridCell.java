package dev.replan.report.statistics;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Factor;
import java.util.ArrayList;
import java.util.List;

/** The agents' standing at one delay and one friendliness, as in the paper's Figure 2. */
public record GridCell(double delay, double friendliness, Standing standing) {
  /** Returns the cells that hold episodes, or none if the data have no such grid. */
  public static List<GridCell> of(Dataset data) {
    if (!data.has(Column.DELAY, Column.FRIENDLINESS)
        || data.levels(Factor.DELAY).size() > SuccessModel.MOST_LEVELS
        || data.levels(Factor.FRIENDLINESS).size() > SuccessModel.MOST_LEVELS) {
      return List.of();
    }
    List<GridCell> cells = new ArrayList<>();
    data.by(Factor.DELAY)
        .forEach(
            (delay, row) ->
                row.by(Factor.FRIENDLINESS)
                    .forEach(
                        (friendliness, cell) ->
                            cells.add(new GridCell(delay, friendliness, Standing.exact(cell)))));
    return cells;
  }
}
