package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.TextFiles;
import dev.replan.lab.text.CsvFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The optimal costs that the user knows, by the name of the task. */
public record KnownCosts(Map<String, Double> byTask) {
  public static final KnownCosts NONE = new KnownCosts(Map.of());

  private static final String TASK = "task";
  private static final String COST = "optimal_cost";
  private static final int MAX_MEGABYTES = 16;

  /** Reads the columns "task" and "optimal_cost". A row without a cost is skipped. */
  public static KnownCosts read(Path file, List<BenchTask> tasks) {
    Map<String, Double> rows = new CostRows(file).read();
    Map<String, Double> byTask = new HashMap<>();
    tasks.forEach(task -> find(task, rows).ifPresent(cost -> byTask.put(task.name(), cost)));
    if (byTask.isEmpty()) {
      throw new InputException(
          file.toString(),
          "it gives the cost of none of the tasks, which have names like "
              + Names.quote(tasks.get(0).name()));
    }
    return new KnownCosts(byTask);
  }

  /** A row may give any end of a task's name, or its folder if the file is problem.pddl. */
  private static Optional<Double> find(BenchTask task, Map<String, Double> rows) {
    return Stream.of(task.name(), task.name().replaceFirst("/problem$", ""))
        .flatMap(
            name ->
                Stream.iterate(
                    name, rest -> !rest.isEmpty(), rest -> rest.replaceFirst("[^/]*/?", "")))
        .flatMap(name -> Stream.ofNullable(rows.get(name)))
        .findFirst();
  }

  private static final class CostRows implements CsvFile.Visitor {
    private final Path file;
    private final CsvFile csv;
    private final Map<String, Double> costs = new HashMap<>();
    private List<String> keys = List.of();

    CostRows(Path file) {
      this.file = file;
      csv = new CsvFile(file.toString(), List.of(TASK, COST));
    }

    Map<String, Double> read() {
      try {
        csv.read(new BufferedReader(new StringReader(TextFiles.read(file, MAX_MEGABYTES))), this);
      } catch (IOException e) {
        throw new InputException(file.toString(), TextFiles.reason(e));
      }
      return costs;
    }

    @Override
    public void header(List<String> headings, int line) {
      keys = headings.stream().map(CsvFile::key).toList();
      if (Collections.frequency(keys, COST) > 1) {
        throw new InputException("" + file, line, "the column '" + COST + "' appears twice");
      }
    }

    @Override
    public void row(List<String> cells, int line) {
      String text = cells.get(keys.indexOf(COST));
      if (text.isEmpty()) {
        return;
      }
      double cost = csv.number(text, line);
      if (!(cost >= 0)) {
        throw new InputException(
            "" + file, line, COST + " must be a number from 0 up, but is " + Names.quote(text));
      }
      String name = cells.get(keys.indexOf(TASK)).replace('\\', '/').replaceFirst("\\.pddl$", "");
      if (costs.computeIfAbsent(name, key -> cost) != cost) {
        throw new InputException("" + file, line, Names.quote(name) + " has two costs");
      }
    }
  }
}
