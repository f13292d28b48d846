package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The factors that the maps of who wins are drawn over: none, one along the columns, or one for the
 * rows and one for the columns.
 */
public record FactorGrid(List<FactorColumn> axes) {
  /** Takes two factors that vary, and by preference those of the paper's Figure 2. */
  public static FactorGrid of(Dataset data) {
    Comparator<FactorColumn> preference =
        Comparator.comparing((FactorColumn factor) -> data.levels(factor).size() == 1)
            .thenComparing(factor -> !isPapersAxis(factor));
    return new FactorGrid(
        data.factors().stream()
            .filter(factor -> data.levels(factor).size() <= SuccessModel.MOST_LEVELS)
            .sorted(preference)
            .limit(2)
            .sorted(
                Comparator.comparing(FactorColumn.FRIENDLINESS::is)
                    .thenComparing(factor -> !FactorColumn.DELAY.is(factor)))
            .toList());
  }

  public static boolean isPapersAxis(FactorColumn factor) {
    return factor.is(FactorColumn.DELAY) || factor.is(FactorColumn.FRIENDLINESS);
  }

  /** Returns the cells that hold episodes. */
  public Map<FactorLevels, Contest> cells(Contest contest) {
    return axes.isEmpty() ? Map.of() : contest.by(axes);
  }

  /** Returns "delay and friendliness". */
  public String describe() {
    return axes.stream().map(FactorColumn::name).collect(Collectors.joining(" and "));
  }
}
