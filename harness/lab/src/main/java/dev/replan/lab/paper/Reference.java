package dev.replan.lab.paper;

import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The figures that the paper prints. They are only ever shown beside ours. */
public final class Reference {
  /** The paper's four planners, whose mean stands beside a planner that it did not run. */
  private static final List<String> PLANNERS = List.of("blackbox", "ff", "probe", "sgplan");

  private final Setting tables =
      YamlFiles.parse(
          TextFiles.resource(Reference.class, "reference.yaml"), "reference", Path.of(""));

  /** Returns whether the paper has no column for an agent, which then gets its planners' mean. */
  public static boolean standsIn(String agent) {
    return agent.equals("goap") || agent.equals("goap-2013");
  }

  /** Returns a class's maps, atoms and range of actions. */
  List<String> domain(String className) {
    return tables.get("table-2").get(className).items().stream().map(Setting::text).toList();
  }

  public Optional<Double> successRate(String agent, String className) {
    return figure("table-3", agent, className, 0);
  }

  /** Returns the mean time and, where the paper has the agent itself, its standard deviation. */
  Optional<String> time(String agent, String className) {
    Optional<String> mean =
        figure("table-4", agent, className, 0).map(m -> String.format(Locale.ROOT, "%.1f", m));
    if (standsIn(agent)) {
      return mean;
    }
    return figure("table-4", agent, className, 1)
        .flatMap(sd -> mean.map(m -> String.format(Locale.ROOT, "%s (%.0f)", m, sd)));
  }

  private Optional<Double> figure(String table, String agent, String className, int position) {
    List<String> columns = standsIn(agent) ? PLANNERS : List.of(agent);
    return tables
        .get(table)
        .find(className)
        .filter(row -> row.entries().keySet().containsAll(columns))
        .map(
            row ->
                columns.stream()
                    .mapToDouble(column -> row.get(column).items().get(position).number(0, 1e3))
                    .average()
                    .orElseThrow());
  }
}
