package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The layout of the paper's tables: a row a class, a column an agent, and the best of each row
 * highlighted.
 *
 * @param measure what is measured on one agent's episodes of one class
 * @param score higher for a better measurement
 * @param cell shows a measurement, given whether it is the best
 */
record AgentTable<T>(
    Function<Dataset, Optional<T>> measure,
    ToDoubleFunction<T> score,
    BiFunction<T, Boolean, Cell> cell) {

  Block build(String name, String caption, Selection selection) {
    List<String> headings = new ArrayList<>(List.of("Class"));
    headings.addAll(selection.agents());
    List<List<Cell>> rows =
        selection.groups().stream().map(group -> row(group, selection.agents())).toList();
    return new Block.Tabular(new Table(name, caption, headings, rows));
  }

  private List<Cell> row(Selection.Group group, List<String> agents) {
    Map<String, T> values = new HashMap<>();
    group
        .byAgent()
        .forEach((agent, rows) -> measure.apply(rows).ifPresent(v -> values.put(agent, v)));
    double best = values.values().stream().mapToDouble(score).max().orElse(0);
    List<Cell> row = new ArrayList<>(List.of(Cell.text(group.name())));
    for (String agent : agents) {
      T value = values.get(agent);
      row.add(
          value == null
              ? Cell.EMPTY
              : cell.apply(value, values.size() > 1 && score.applyAsDouble(value) >= best));
    }
    return row;
  }
}
