package dev.replan.lab.paper;

import dev.replan.lab.batch.Summary;
import dev.replan.lab.batch.SummaryTables;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.text.Columns;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Prints Tables 2, 3 and 4, with the paper's figure in brackets after each of ours. */
public final class PaperTables {
  private static final int PAPER_CLASSES = 4;

  private final Reference reference = new Reference();
  private final Experiment experiment;
  private final Summary summary;

  public PaperTables(Experiment experiment, Summary summary) {
    this.experiment = experiment;
    this.summary = summary;
  }

  public String print() {
    SummaryTables tables = new SummaryTables(experiment, summary);
    String text =
        "Each figure is ours; the one in [brackets] is the paper's (Barták et al., 2013).\n\n"
            + "Table 2. Map classes\n"
            + domains()
            + "\nTable 3. Success rate\n"
            + tables.rates((agent, className) -> bracket(rate(agent, className)))
            + "\nTable 4. Seconds to the goal in successful episodes: mean (standard deviation)\n"
            + tables.times((agent, className) -> bracket(reference.time(agent, className)))
            + "\n"
            + tables.counts();
    List<String> standIns =
        experiment.agents().stream().map(AgentSpec::name).filter(Reference::standsIn).toList();
    return standIns.isEmpty()
        ? text
        : text
            + "\nThe paper did not run "
            + String.join(" or ", standIns)
            + ": the figure in brackets is the mean of its four planners.\n";
  }

  private Optional<String> rate(String agent, String className) {
    boolean comparable =
        !className.equals(Summary.ALL) || experiment.classes().size() == PAPER_CLASSES;
    return reference
        .successRate(agent, className)
        .filter(rate -> comparable)
        .map(rate -> String.format(Locale.ROOT, "%.2f", rate));
  }

  private String domains() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("class", "maps", "atoms", "actions"));
    for (WorldClass worlds : experiment.classes()) {
      List<String> theirs = reference.domain(worlds.name());
      rows.add(
          List.of(
              worlds.name(),
              worlds.worlds().size() + " [" + theirs.get(0) + "]",
              range(worlds, task -> task.facts().size()) + " [" + theirs.get(1) + "]",
              range(worlds, task -> task.actions().size()) + " [" + theirs.get(2) + "]"));
    }
    return Columns.align(rows);
  }

  private static String range(WorldClass worlds, ToIntFunction<Task> size) {
    IntSummaryStatistics sizes =
        worlds.worlds().stream()
            .mapToInt(world -> size.applyAsInt(world.task()))
            .summaryStatistics();
    return sizes.getMin() + (sizes.getMin() == sizes.getMax() ? "" : "-" + sizes.getMax());
  }

  private static String bracket(Optional<String> figure) {
    return figure.map(text -> " [" + text + "]").orElse("");
  }
}
