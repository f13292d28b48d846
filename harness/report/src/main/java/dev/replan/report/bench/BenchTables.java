package dev.replan.report.bench;

import dev.replan.config.Names;
import dev.replan.config.Quantities;
import dev.replan.lab.bench.Attempt;
import dev.replan.lab.bench.Attempt.Outcome;
import dev.replan.lab.bench.BenchTask;
import dev.replan.report.section.Words;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** The tables of a bench. */
final class BenchTables {
  private final Scores scores;
  private final List<String> planners;
  private final List<BenchTask> tasks;

  BenchTables(Scores scores) {
    this.scores = scores;
    this.planners = scores.request().names();
    this.tasks = scores.request().tasks();
  }

  Table summary() {
    String caption =
        "Coverage and scores on %s, with %s %s a task. Times are medians of solved tasks."
            .formatted(
                Words.count(tasks.size(), "task"),
                Quantities.plain(scores.request().scoredLimit()),
                scores.request().cpuLimit().isPresent() ? "CPU s" : "s");
    List<String> headings =
        List.of(
            "Planner",
            "Solved",
            "Unsolvable",
            "Gave up",
            "Errors",
            "Time (s)",
            "Agile",
            "Quality",
            "CPU (s)");
    return new Table("summary", caption, headings, planners.stream().map(this::summary).toList());
  }

  private List<Cell> summary(String planner) {
    List<Attempt> attempts = scores.by(planner);
    List<Attempt> plans = scores.solvedBy(planner);
    return List.of(
        Cell.text(planner),
        Cell.count(plans.size()),
        count(attempts, outcome -> outcome == Outcome.UNSOLVABLE),
        count(attempts, Outcome::isLimit),
        count(attempts, Outcome::isError),
        median(plans, plan -> plan.time().wall()),
        Cell.number(sum(attempts, scores::agile), 2),
        Cell.number(sum(attempts, scores::quality), 2),
        median(plans, plan -> plan.time().cpu()));
  }

  private static Cell median(List<Attempt> plans, ToDoubleFunction<Attempt> seconds) {
    double median = new Median().evaluate(plans.stream().mapToDouble(seconds).toArray());
    return Double.isNaN(median) ? Cell.EMPTY : Cell.number(median, 3);
  }

  Table excess() {
    long known = tasks.stream().map(BenchTask::name).filter(knownCosts()::containsKey).count();
    String best =
        known == 0
            ? "the cheapest that any of these planners found"
            : known == tasks.size()
                ? "the optimal cost"
                : "the optimal cost on "
                    + Words.count(known, "task")
                    + ", and else the cheapest found";
    String caption = "How far each planner's plans are from the best, which is " + best + ".";
    List<String> headings =
        List.of(
            "Planner", "Plans", "Best plans", "Cost", "Best cost", "Mean excess (%)", "Worst (%)");
    return new Table("excess", caption, headings, planners.stream().map(this::excess).toList());
  }

  private List<Cell> excess(String planner) {
    List<Attempt> plans = scores.solvedBy(planner);
    var shares = plans.stream().flatMapToDouble(p -> scores.excess(p).stream()).summaryStatistics();
    return List.of(
        Cell.text(planner),
        Cell.count(plans.size()),
        Cell.count(plans.stream().filter(plan -> scores.quality(plan) == 1).count()),
        cost(sum(plans, Attempt::cost), false),
        cost(sum(plans, plan -> scores.bestCost(plan.task()).orElseThrow()), false),
        shares.getCount() == 0 ? Cell.EMPTY : Cell.number(100 * shares.getAverage(), 1),
        shares.getCount() == 0 ? Cell.EMPTY : Cell.number(100 * shares.getMax(), 1));
  }

  Table coverage() {
    Map<String, List<BenchTask>> groups =
        tasks.stream()
            .collect(
                Collectors.groupingBy(BenchTask::group, LinkedHashMap::new, Collectors.toList()));
    List<List<Cell>> rows = new ArrayList<>();
    groups.forEach(
        (group, members) -> {
          List<Cell> row = new ArrayList<>(List.of(Cell.text(group), Cell.count(members.size())));
          for (int i = 0; i < planners.size(); i++) {
            int column = i;
            row.add(
                Cell.count(
                    members.stream().filter(t -> scores.at(t).get(column).solved()).count()));
          }
          rows.add(row);
        });
    return new Table("coverage", "Tasks solved, by folder.", headings("Folder", "Tasks"), rows);
  }

  Table costs() {
    List<List<Cell>> rows = new ArrayList<>();
    for (BenchTask task : tasks) {
      OptionalDouble best = scores.bestCost(task.name());
      List<Cell> row = row(task, plan -> cost(plan.cost(), scores.quality(plan) == 1));
      row.add(1, best.isPresent() ? cost(best.getAsDouble(), false) : Cell.EMPTY);
      rows.add(row);
    }
    return new Table("costs", "The cost of each plan.", headings("Task", "Best"), rows);
  }

  Table times() {
    List<List<Cell>> rows = new ArrayList<>();
    for (BenchTask task : tasks) {
      var fastest =
          scores.at(task).stream()
              .filter(Attempt::solved)
              .min(Comparator.comparing(scores.request()::scoredSeconds));
      rows.add(
          row(
              task,
              plan ->
                  new Cell.Figure(
                      Numbers.fixed(scores.request().scoredSeconds(plan), 3),
                      fastest.filter(plan::equals).isPresent())));
    }
    String unit = scores.request().cpuLimit().isPresent() ? "CPU seconds" : "Seconds";
    return new Table("times", unit + " from the files to a plan.", headings("Task"), rows);
  }

  /** Returns one row for every attempt, for other tools to read. */
  Table attempts() {
    String columns = "task,planner,outcome,time,cost,length,evaluations,expansions,agile,quality";
    List<String> headings = List.of((columns + ",reason,cpu_time").split(",", -1));
    return new Table("bench", "", headings, scores.all().stream().map(this::attempt).toList());
  }

  private List<Cell> attempt(Attempt attempt) {
    return List.of(
        Cell.text(attempt.task()),
        Cell.text(attempt.planner()),
        Cell.text(Names.of(attempt.outcome())),
        Cell.number(attempt.time().wall(), 4),
        attempt.solved() ? cost(attempt.cost(), false) : Cell.EMPTY,
        attempt.solved() ? Cell.count(attempt.length()) : Cell.EMPTY,
        Cell.count(attempt.effort().evaluations()),
        Cell.count(attempt.effort().expansions()),
        Cell.number(scores.agile(attempt), 4),
        Cell.number(scores.quality(attempt), 4),
        Cell.text(attempt.reason().replaceAll("\\s+", " ")),
        Double.isNaN(attempt.time().cpu()) ? Cell.EMPTY : Cell.number(attempt.time().cpu(), 4));
  }

  private Map<String, Double> knownCosts() {
    return scores.request().knownCosts().byTask();
  }

  private List<Cell> row(BenchTask task, Function<Attempt, Cell> ofPlan) {
    List<Cell> row = new ArrayList<>(List.of(Cell.text(task.name())));
    for (Attempt attempt : scores.at(task)) {
      row.add(
          attempt.solved()
              ? ofPlan.apply(attempt)
              : new Cell.Figure(Names.of(attempt.outcome()), false));
    }
    return row;
  }

  private List<String> headings(String... first) {
    return Stream.concat(Stream.of(first), planners.stream()).toList();
  }

  private static Cell count(List<Attempt> attempts, Predicate<Outcome> wanted) {
    return Cell.count(attempts.stream().map(Attempt::outcome).filter(wanted).count());
  }

  private static double sum(List<Attempt> attempts, ToDoubleFunction<Attempt> value) {
    return attempts.stream().mapToDouble(value).sum();
  }

  private static Cell cost(double cost, boolean best) {
    return new Cell.Figure(Numbers.significant(cost, 12), best);
  }
}
