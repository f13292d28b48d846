package dev.replan.lab.batch;

import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.text.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** Prints a {@link Summary} with a row for each agent and a column for each class. */
public record SummaryTables(List<String> agents, List<String> classNames, Summary summary) {
  public SummaryTables(Experiment experiment, Summary summary) {
    this(
        experiment.agents().stream().map(AgentSpec::name).toList(),
        experiment.classes().stream().map(WorldClass::name).toList(),
        summary);
  }

  public String print() {
    BinaryOperator<String> nothing = (agent, className) -> "";
    return "Success rate\n"
        + rates(nothing)
        + "\nSeconds to the goal in successful episodes: mean (standard deviation)\n"
        + times(nothing)
        + "\n"
        + counts();
  }

  /** Prints what each rate is taken over, under its own title. */
  public String counts() {
    return "Episodes behind each rate (errors, which are losses; episodes with a failed planner call)\n"
        + table(
            true,
            cell -> "n=%s (%s; %s)".formatted(cell.episodes(), cell.errors(), cell.unsettled()),
            (agent, className) -> "");
  }

  /** Prints success rates, each followed by what {@code suffix} gives for its agent and class. */
  public String rates(BinaryOperator<String> suffix) {
    return table(
        true,
        cell -> cell.episodes() == 0 ? "-" : String.format(Locale.ROOT, "%.2f", cell.rate()),
        suffix);
  }

  /** Prints times, each followed by what {@code suffix} gives for its agent and class. */
  public String times(BinaryOperator<String> suffix) {
    return table(false, SummaryTables::time, suffix);
  }

  private static String time(Summary.AgentTotals cell) {
    if (cell.successes() == 0) {
      return "-";
    }
    String deviation =
        cell.successes() == 1 ? "-" : String.format(Locale.ROOT, "%.0f", cell.timeDeviation());
    return String.format(Locale.ROOT, "%.1f (%s)", cell.meanTime(), deviation);
  }

  private String table(
      boolean withTotal,
      Function<Summary.AgentTotals, String> figure,
      BinaryOperator<String> suffix) {
    boolean total = withTotal && classNames.size() > 1;
    List<List<String>> rows = new ArrayList<>();
    rows.add(new ArrayList<>(List.of("agent")));
    rows.get(0).addAll(classNames);
    if (total) {
      rows.get(0).add(Summary.ALL);
    }
    for (String agent : agents) {
      List<String> row = new ArrayList<>(List.of(agent));
      for (String className : classNames) {
        row.add(figure.apply(summary.cell(agent, className)) + suffix.apply(agent, className));
      }
      if (total) {
        row.add(figure.apply(summary.total(agent)) + suffix.apply(agent, Summary.ALL));
      }
      rows.add(row);
    }
    return Columns.align(rows);
  }
}
