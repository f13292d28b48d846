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
        + times(nothing);
  }

  /** Prints success rates, each followed by what {@code suffix} gives for its agent and class. */
  public String rates(BinaryOperator<String> suffix) {
    List<String> classes = new ArrayList<>(classNames);
    if (classes.size() > 1) {
      classes.add(Summary.ALL);
    }
    return table(
        classes,
        cell -> cell.episodes() == 0 ? "-" : String.format(Locale.ROOT, "%.2f", cell.rate()),
        suffix);
  }

  /** Prints times, each followed by what {@code suffix} gives for its agent and class. */
  public String times(BinaryOperator<String> suffix) {
    return table(classNames, SummaryTables::time, suffix);
  }

  private static String time(Summary.Cell cell) {
    if (cell.successes() == 0) {
      return "-";
    }
    String deviation =
        cell.successes() == 1 ? "-" : String.format(Locale.ROOT, "%.0f", cell.timeDeviation());
    return String.format(Locale.ROOT, "%.1f (%s)", cell.meanTime(), deviation);
  }

  private String table(
      List<String> classes, Function<Summary.Cell, String> figure, BinaryOperator<String> suffix) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(new ArrayList<>(List.of("agent")));
    rows.get(0).addAll(classes);
    for (String agent : agents) {
      List<String> row = new ArrayList<>(List.of(agent));
      for (String className : classes) {
        row.add(figure.apply(summary.cell(agent, className)) + suffix.apply(agent, className));
      }
      rows.add(row);
    }
    return Columns.align(rows);
  }
}
