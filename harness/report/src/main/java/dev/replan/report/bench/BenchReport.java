package dev.replan.report.bench;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.bench.Attempt;
import dev.replan.lab.bench.Bench;
import dev.replan.lab.bench.BenchRequest;
import dev.replan.lab.text.Columns;
import dev.replan.report.Report;
import dev.replan.report.section.Block;
import dev.replan.report.section.Section;
import dev.replan.report.section.Words;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import dev.replan.report.table.TableFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A bench's report, which has been written into its folder.
 *
 * @param text the main tables, for a terminal
 * @param errors a line for each planner and kind of error
 */
public record BenchReport(Path page, String text, List<String> errors, List<String> warnings) {
  /** Scores a finished bench and writes its tables, figure and page. */
  public static BenchReport write(
      BenchRequest request, List<Attempt> attempts, Map<String, String> provenance)
      throws IOException {
    Scores scores = new Scores(request, attempts);
    BenchTables tables = new BenchTables(scores);
    List<String> errors = errors(scores);
    List<String> warnings = warnings(scores);
    if (provenance.containsKey(Bench.CHANGED_CODE)) {
      warnings.add(
          "not all attempts were made by the same code; what changed: "
              + provenance.get(Bench.CHANGED_CODE));
    }

    List<Block> opening = new ArrayList<>(List.of(new Block.Tabular(tables.summary())));
    opening.add(new Block.Drawn(SolvedCurves.of(scores)));
    warnings.forEach(warning -> opening.add(new Block.Note(warning)));
    errors.forEach(error -> opening.add(new Block.Note(error)));
    List<Section> sections =
        List.of(
            BenchAnswer.of(scores),
            new Section("Scores", opening),
            section("Plan quality", tables.excess(), tables.costs()),
            section("Coverage and time", tables.coverage(), tables.times()),
            BenchAnswer.methods(request, provenance),
            section("How it was run", provenance(request, provenance)));
    String scope =
        Words.count(request.tasks().size(), "task")
            + " \u00b7 "
            + Words.count(request.planners().size(), "planner");
    Map<String, String> csv = Map.of("bench.csv", TableFormat.CSV.render(tables.attempts()));
    Path page = Report.writeSections("Bench", scope, sections, csv, request.folder());
    String text = aligned(tables.summary()) + "\n" + aligned(tables.excess());
    return new BenchReport(page, text, errors, warnings);
  }

  private static List<String> errors(Scores scores) {
    Map<String, List<Attempt>> kinds = new LinkedHashMap<>();
    for (Attempt attempt : scores.all()) {
      if (attempt.outcome() == Attempt.Outcome.UNREADABLE) {
        kinds.putIfAbsent(attempt.task(), List.of(attempt));
      } else if (attempt.outcome().isError()) {
        String kind = attempt.planner() + "\n" + attempt.outcome();
        kinds.computeIfAbsent(kind, key -> new ArrayList<>()).add(attempt);
      }
    }
    return kinds.values().stream().map(BenchReport::error).toList();
  }

  private static String error(List<Attempt> alike) {
    Attempt first = alike.get(0);
    if (first.outcome() == Attempt.Outcome.UNREADABLE) {
      return "cannot read " + first.reason();
    }
    String others = alike.size() == 1 ? "" : " and " + (alike.size() - 1) + " more";
    return "%s: %s on %s%s: %s"
        .formatted(
            first.planner(), Names.of(first.outcome()), first.task(), others, first.reason());
  }

  private static List<String> warnings(Scores scores) {
    List<String> warnings = new ArrayList<>();
    for (Attempt plan : scores.belowKnownCost()) {
      warnings.add(
          "the cost given as optimal for %s is wrong: %s has a valid plan of cost %s"
              .formatted(plan.task(), plan.planner(), Quantities.plain(plan.cost())));
    }
    return warnings;
  }

  private static Table provenance(BenchRequest request, Map<String, String> stored) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Time limit", Quantities.plain(request.timeLimit()) + " s");
    if (request.cpuLimit().isPresent()) {
      facts.put("CPU limit", Quantities.plain(request.scoredLimit()) + " s");
    }
    facts.put("Memory limit", (request.budget().bytes() >> 20) + " MB");
    facts.putAll(stored);
    List<List<Cell>> rows = new ArrayList<>();
    facts.forEach((label, value) -> rows.add(List.of(Cell.text(label), Cell.text(value))));
    return new Table("provenance", "Limits, machine and programs.", List.of("What", "Value"), rows);
  }

  private static Section section(String title, Table... tables) {
    return new Section(title, List.of(tables).stream().<Block>map(Block.Tabular::new).toList());
  }

  private static String aligned(Table table) {
    List<List<String>> rows = new ArrayList<>(List.of(table.headings()));
    table.rows().forEach(row -> rows.add(row.stream().map(Cell::text).toList()));
    return table.caption() + "\n" + Columns.align(rows);
  }
}
