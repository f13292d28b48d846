package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Panel;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Places conditions on a panel: one factor along the columns, and the others down the rows. */
final class TileGrid {
  private final List<FactorColumn> across;
  private final List<FactorColumn> down;
  private final List<FactorLevels> columns;
  private final List<FactorLevels> rows;

  /** The last factor is that of the columns. */
  TileGrid(List<FactorColumn> factors, Dataset data) {
    int split = Math.max(0, factors.size() - 1);
    down = factors.subList(0, split);
    across = factors.subList(split, factors.size());
    columns = List.copyOf(data.by(across).keySet());
    rows = List.copyOf(data.by(down).keySet());
  }

  Panel panel(String title, List<Panel.Tile> tiles) {
    return new Panel.Tiles(title, axis(across, columns), axis(down, rows), tiles);
  }

  Panel.Tile tile(FactorLevels at, List<String> lines, String colour, String detail) {
    int column = columns.indexOf(at.only(across));
    int row = rows.indexOf(at.only(down));
    return new Panel.Tile(column, row, lines, colour, Colours.inkOn(colour), detail);
  }

  private static Panel.Categories axis(List<FactorColumn> factors, List<FactorLevels> places) {
    return new Panel.Categories(
        joined(factors, FactorColumn::title),
        places.stream()
            .map(place -> joined(factors, factor -> FactorColumn.label(place.get(factor))))
            .toList());
  }

  private static String joined(List<FactorColumn> factors, Function<FactorColumn, String> text) {
    return factors.stream().map(text).collect(Collectors.joining(", "));
  }
}
