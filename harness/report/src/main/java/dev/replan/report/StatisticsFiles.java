package dev.replan.report;

import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.section.ChosenEpisodes;
import dev.replan.report.section.EnoughSection;
import dev.replan.report.section.VerdictWords;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.FactorGrid;
import dev.replan.report.statistics.Mean;
import dev.replan.report.statistics.Outlook;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Rate;
import dev.replan.report.statistics.SolvedByTime;
import dev.replan.report.statistics.Verdict;
import dev.replan.report.statistics.model.StudentizedRange;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** The statistics in full precision, a table a file. */
final class StatisticsFiles {
  private static final int DIGITS = 10;

  private final Map<String, Table> tables = new LinkedHashMap<>();

  // Many agents make hundreds of thousands of rows, with few different names and numbers.
  private final Map<String, Cell> texts = new HashMap<>();
  private final Map<Double, Cell> numbers = new HashMap<>();

  private String worldClass = ChosenEpisodes.ALL;

  private StatisticsFiles() {}

  /** Takes each class's analysis and the total's. Only the verdicts are kept without rows. */
  static List<Table> of(Map<String, Analysis> analyses, ChosenEpisodes everything) {
    var files = new StatisticsFiles();
    files.table(
        "verdicts", List.of("class,first,second,difference,low,high,p,winner,note".split(",")));
    files.studentizedRange();
    analyses.forEach(
        (name, analysis) -> {
          files.worldClass = name;
          Contest contest = analysis.contest();
          files.verdicts(contest);
          contest.outlooks().forEach(files::enough);
          files.rates(contest);
          files.papersTests(analysis);
          files.times(contest);
          files.measures(analysis);
          everything.variedFactors().forEach(factor -> files.levels(contest, factor));
          files.cells(contest, everything.grid());
        });
    return List.copyOf(files.tables.values());
  }

  private void verdicts(Contest contest) {
    for (Verdict verdict : contest.success().all()) {
      Line row = new Line().put("class", worldClass).put(verdict.pair()).put(verdict);
      save("verdicts", row.putOutcome(verdict).put("note", VerdictWords.note(contest, verdict)));
      paired("paired-success", verdict, new Line());
    }
  }

  private void enough(Outlook outlook) {
    Line row = new Line().put("class", worldClass).put(outlook.pair());
    row.put("difference", outlook.lead().difference());
    row.put("detectable", outlook.detectable().orElse(Double.NaN)).put("target", outlook.target());
    row.put("maps", outlook.lead().evidence().maps()).put("maps_needed", outlook.mapsNeeded());
    row.put("repeats", outlook.repeats()).put("repeats_needed", outlook.repeatsNeeded());
    save("enough", row.put("add", EnoughSection.remedy(outlook)));
  }

  private void rates(Contest contest) {
    for (String agent : contest.byAgent().keySet()) {
      Rate rate = contest.rate(agent);
      Line row =
          new Line().put("agent", agent).put("n", rate.episodes()).put("rate", rate.wilson());
      add("success-rates", row.put("errors", rate.errors()).put("unsettled", rate.unsettled()));
    }
  }

  private void papersTests(Analysis analysis) {
    for (var c : analysis.contrasts()) {
      Line row = new Line().put("pair", c.pair().label()).put("estimate", c.estimate());
      add(
          "success-contrasts",
          row.put("se", c.error()).put("z", c.z()).put("p", c.p()).put(c.pair()));
    }
    for (var e : analysis.effects()) {
      Line row = new Line().put("term", e.term()).put("df", e.degreesOfFreedom());
      add("success-effects", row.put("deviance", e.deviance()).put("p", e.p()));
    }
    for (var p : analysis.planes()) {
      Line row = new Line().put("agent", p.agent()).put("intercept", p.intercept());
      add("planes", row.put("delay", p.delay()).put("friendliness", p.friendliness()));
    }
    for (var d : analysis.times()) {
      Line row = new Line().put("pair", d.pair().label()).put("difference", d.logRatio());
      add("time-hsd", row.put("p", d.p()).put(d.pair()));
    }
  }

  private void times(Contest contest) {
    boolean capped = contest.hasTimes();
    contest
        .byAgent()
        .forEach(
            (agent, rows) -> {
              mean("time-means", new Line(), agent, Mean.ofTime(rows, EpisodeRow::time));
              if (capped) {
                mean(
                    "time-with-failures",
                    new Line(),
                    agent,
                    Mean.ofTime(rows, EpisodeRow::cappedTime));
              }
            });
    contest
        .time()
        .ifPresent(times -> times.all().forEach(v -> paired("paired-time", v, new Line())));
    for (SolvedByTime curve : SolvedByTime.of(contest.data())) {
      for (SolvedByTime.CurvePoint point : curve.points()) {
        Line row = new Line().put("agent", curve.agent()).put("time", point.time());
        add("solved-by-time", row.put("share", point.share()));
      }
    }
  }

  private void measures(Analysis analysis) {
    analysis
        .measures()
        .forEach(
            (measure, verdicts) -> {
              Supplier<Line> named = () -> new Line().put("measure", measure.name());
              analysis
                  .contest()
                  .byAgent()
                  .forEach(
                      (agent, rows) ->
                          mean("measures", named.get(), agent, Mean.of(rows, measure::of)));
              verdicts.all().forEach(verdict -> paired("paired-measures", verdict, named.get()));
            });
  }

  private void levels(Contest contest, FactorColumn factor) {
    contest
        .by(List.of(factor))
        .forEach(
            (level, part) -> {
              for (Verdict verdict : part.success().all()) {
                Line row = new Line().put("factor", factor.name()).put("level", level.get(factor));
                row.put(verdict.pair()).put("difference", verdict.leadOf(verdict.pair().first()));
                add("level-verdicts", row.putOutcome(verdict));
              }
            });
  }

  private void cells(Contest contest, FactorGrid grid) {
    grid.cells(contest)
        .forEach(
            (at, cell) -> {
              for (Verdict verdict : cell.success().all()) {
                Pair pair = verdict.pair();
                var row = new Line();
                grid.axes().forEach(axis -> row.put(axis.name(), at.get(axis)));
                row.put("pair", pair.label()).put("difference", verdict.leadOf(pair.first()));
                row.put("p", verdict.p().orElse(Double.NaN));
                add("cell-contrasts", row.put("better", verdict.winner().orElse("")).put(pair));
              }
            });
  }

  private void mean(String file, Line row, String agent, Optional<Mean> found) {
    found.ifPresent(
        mean -> {
          row.put("agent", agent).put("n", mean.count());
          row.put("sd", mean.count() > 1 ? mean.deviation() : Double.NaN);
          add(file, row.put("mean", mean.interval().orElse(bare(mean.value()))));
        });
  }

  private void paired(String file, Verdict verdict, Line row) {
    verdict
        .lead()
        .ifPresent(
            lead -> {
              row.put("pair", verdict.pair().label()).put("maps", lead.evidence().maps());
              row.put("n", lead.evidence().distinct()).put(verdict);
              add(file, row.putOutcome(verdict).put(verdict.pair()));
            });
  }

  /** A fixed grid, for anyone who wants to check the HSD's distribution against R's ptukey. */
  private void studentizedRange() {
    for (int freedom : new int[] {5, 60, 20000}) {
      for (int groups : new int[] {2, 5, 12}) {
        var range = new StudentizedRange(groups, freedom);
        for (double q : new double[] {0.5, 2, 3.5, 5, 7}) {
          Line row = new Line().put("q", q).put("groups", groups).put("df", freedom);
          add("studentized-range", row.put("cdf", range.cdf(q)));
        }
      }
    }
  }

  private void add(String file, Line row) {
    save(file, row.put("class", worldClass));
  }

  private void save(String file, Line row) {
    table(file, row.headings).rows().add(row.cells);
  }

  private Table table(String file, List<String> headings) {
    return tables.computeIfAbsent(file, name -> new Table(name, "", headings, new ArrayList<>()));
  }

  private static Cell number(double value) {
    return Double.isNaN(value)
        ? Cell.EMPTY
        : new Cell.Figure(Numbers.significant(value, DIGITS), false);
  }

  private static Estimate bare(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  /** Cells with their headings. NaN gives an empty cell. */
  private final class Line {
    final List<String> headings = new ArrayList<>();
    final List<Cell> cells = new ArrayList<>();

    Line put(String heading, String text) {
      return put(heading, texts.computeIfAbsent(text, Cell::text));
    }

    Line put(String heading, double value) {
      return put(heading, numbers.computeIfAbsent(value, StatisticsFiles::number));
    }

    Line put(String heading, OptionalInt count) {
      return put(heading, count.isPresent() ? Cell.count(count.orElseThrow()) : Cell.EMPTY);
    }

    Line put(String heading, Estimate estimate) {
      return put(heading, estimate.value()).put("low", estimate.low()).put("high", estimate.high());
    }

    Line put(Pair pair) {
      return put("first", pair.first()).put("second", pair.second());
    }

    Line put(Verdict verdict) {
      return put(
          "difference", verdict.interval().orElse(bare(verdict.leadOf(verdict.pair().first()))));
    }

    private Line put(String heading, Cell cell) {
      headings.add(heading);
      cells.add(cell);
      return this;
    }

    Line putOutcome(Verdict verdict) {
      return put("p", verdict.p().orElse(Double.NaN)).put("winner", verdict.winner().orElse(""));
    }
  }
}
