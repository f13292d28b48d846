package dev.replan.report;

import dev.replan.report.dataset.Factor;
import dev.replan.report.dataset.Observation;
import dev.replan.report.section.Selection;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.GridCell;
import dev.replan.report.statistics.Mean;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.PairedBootstrap;
import dev.replan.report.statistics.Rate;
import dev.replan.report.statistics.SolvedByTime;
import dev.replan.report.statistics.Standing;
import dev.replan.report.statistics.model.StudentizedRange;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The statistics in full precision, a table a file, with R's names for pairs and columns. */
final class StatisticsFiles {
  private static final int DIGITS = 10;

  private final Map<String, Table> tables = new LinkedHashMap<>();
  private String worldClass = Selection.ALL;

  private StatisticsFiles() {}

  /** Takes each class's analysis and the total's. A table with no rows is left out. */
  static List<Table> of(Map<String, Analysis> analyses) {
    var files = new StatisticsFiles();
    files.studentizedRange();
    analyses.forEach(
        (name, analysis) -> {
          files.worldClass = name;
          files.success(analysis);
          files.time(analysis);
          analysis.cells().forEach(files::cell);
          files.paired("paired-success", analysis.pairedSuccess());
          files.paired("paired-time", analysis.pairedTime());
        });
    return List.copyOf(files.tables.values());
  }

  private void success(Analysis analysis) {
    for (String agent : analysis.data().agents()) {
      Rate rate = analysis.standing().rate(agent);
      add("success-rates", "agent,n,rate,low,high", agent, rate.episodes(), rate.wilson());
    }
    for (var c : analysis.contrasts()) {
      add(
          "success-contrasts",
          "pair,estimate,se,z,p",
          c.pair(),
          c.estimate(),
          c.error(),
          c.z(),
          c.p());
    }
    for (var e : analysis.effects()) {
      add(
          "success-effects",
          "term,df,deviance,p",
          e.term(),
          e.degreesOfFreedom(),
          e.deviance(),
          e.p());
    }
    for (var p : analysis.planes()) {
      add(
          "planes",
          "agent,intercept,delay,friendliness",
          p.agent(),
          p.intercept(),
          p.delay(),
          p.friendliness());
    }
  }

  private void time(Analysis analysis) {
    for (var d : analysis.times()) {
      add("time-hsd", "pair,difference,low,high,p", d.pair(), d.logRatio(), d.p());
    }
    boolean capped = Analysis.hasCappedTimes(analysis.data());
    analysis
        .data()
        .byAgent()
        .forEach(
            (agent, rows) -> {
              mean("time-means", agent, rows.values(Observation::time));
              if (capped) {
                mean("time-with-failures", agent, rows.values(Observation::cappedTime));
              }
            });
    for (SolvedByTime curve : SolvedByTime.of(analysis.data())) {
      for (SolvedByTime.Point point : curve.points()) {
        add("solved-by-time", "agent,time,share", curve.agent(), point.time(), point.share());
      }
    }
  }

  private void mean(String file, String agent, double[] times) {
    String columns = "agent,n,sd,mean,low,high";
    Mean.of(times)
        .ifPresent(
            mean ->
                mean.interval()
                    .ifPresentOrElse(
                        range -> add(file, columns, agent, mean.count(), mean.deviation(), range),
                        () -> add(file, columns, agent, 1, "", mean.value(), "", "")));
  }

  private void cell(GridCell cell) {
    Standing standing = cell.standing();
    for (Pair pair : standing.pairs()) {
      String first = pair.first();
      String second = pair.second();
      add(
          "cell-contrasts",
          "delay,friendliness,pair,difference,p,better",
          Factor.label(cell.delay()),
          Factor.label(cell.friendliness()),
          pair,
          standing.rate(first).value() - standing.rate(second).value(),
          standing.p(first, second),
          standing.beats(first, second) ? first : standing.beats(second, first) ? second : "");
    }
  }

  private void paired(String file, List<PairedBootstrap.Difference> differences) {
    for (var d : differences) {
      add(file, "pair,maps,n,difference,low,high", d.pair(), d.maps(), d.trials(), d.estimate());
    }
  }

  /** A fixed grid, for anyone who wants to check the HSD's distribution against R's ptukey. */
  private void studentizedRange() {
    for (int freedom : new int[] {5, 60, 20000}) {
      for (int groups : new int[] {2, 5, 12}) {
        var range = new StudentizedRange(groups, freedom);
        for (double q : new double[] {0.5, 2, 3.5, 5, 7}) {
          add("studentized-range", "q,groups,df,cdf", q, groups, freedom, range.cdf(q));
        }
      }
    }
  }

  /** An estimate fills three columns. */
  private void add(String file, String columns, Object... values) {
    List<Cell> row = new ArrayList<>();
    for (Object value : values) {
      if (value instanceof Estimate estimate) {
        row.addAll(
            List.of(number(estimate.value()), number(estimate.low()), number(estimate.high())));
      } else if (value instanceof Number number) {
        row.add(number(number.doubleValue()));
      } else {
        row.add(Cell.text(value instanceof Pair pair ? pair.label() : value.toString()));
      }
    }
    row.add(Cell.text(worldClass));
    tables
        .computeIfAbsent(
            file,
            name ->
                new Table(name, "", List.of((columns + ",class").split(",")), new ArrayList<>()))
        .rows()
        .add(row);
  }

  private static Cell number(double value) {
    return new Cell.Figure(Numbers.significant(value, DIGITS), false);
  }
}
