package dev.replan.lab.bench;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.config.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The optimal costs that the user knows, by the name of the task. */
public record KnownCosts(Map<String, Double> byTask) {
  public static final KnownCosts NONE = new KnownCosts(Map.of());

  private static final String COST = "optimal_cost";
  private static final int MAX_MEGABYTES = 16;

  /** Reads the columns "task" and "optimal_cost". A row without a cost is skipped. */
  public static KnownCosts read(Path file, List<BenchTask> tasks) {
    Map<String, Double> rows = rows(file);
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

  private static Map<String, Double> rows(Path file) {
    String text = TextFiles.read(file, MAX_MEGABYTES).replace('\u00a0', ' ');
    text = text.replaceFirst("^\\s*\"?sep=.\"?\\n", "\n");
    String heading = text.lines().filter(line -> plain(line).contains(COST)).findFirst().orElse("");
    char delimiter = heading.contains("\t") ? '\t' : heading.contains(";") ? ';' : ',';
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    Map<String, Double> rows = new HashMap<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      List<String> columns = List.of();
      for (CSVRecord row : parser) {
        int line = (int) parser.getCurrentLineNumber();
        if (columns.isEmpty()) {
          // Titles may stand above the headings.
          List<String> cells = row.stream().map(KnownCosts::plain).toList();
          columns = cells.containsAll(List.of("task", COST)) ? cells : columns;
        } else if (!cell(row, columns, COST).isEmpty()) {
          String name = cell(row, columns, "task").replace('\\', '/').replaceFirst("\\.pddl$", "");
          String number = cell(row, columns, COST);
          double cost = cost(number, delimiter != ',', file, line);
          if (rows.computeIfAbsent(name, key -> cost) != cost) {
            throw new InputException("" + file, line, Names.quote(name) + " has two costs");
          }
        }
      }
      if (columns.isEmpty()) {
        throw new InputException("" + file, 1, "expected the columns task and " + COST);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(file.toString(), "this is not valid CSV: " + e.getMessage());
    }
    return rows;
  }

  private static String cell(CSVRecord row, List<String> columns, String name) {
    int column = columns.indexOf(name);
    return column < row.size() ? row.get(column).strip() : "";
  }

  private static String plain(String heading) {
    return heading.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
  }

  /** A file that is not divided by commas may have a decimal comma, or points between thousands. */
  private static double cost(String text, boolean eitherMark, Path file, int line) {
    try {
      if (text.matches("[1-9]\\d{0,2}" + (eitherMark ? "[.,]" : ",") + "\\d{3}")) {
        throw new IllegalArgumentException(
            Names.quote(text) + " is ambiguous; write thousands without a mark between them");
      }
      double cost = Quantities.number(eitherMark ? text.replace(',', '.') : text).doubleValue();
      if (cost < 0) {
        throw new IllegalArgumentException("a cost cannot be negative");
      }
      return cost;
    } catch (IllegalArgumentException e) {
      throw new InputException(file.toString(), line, COST + ": " + e.getMessage());
    }
  }
}
