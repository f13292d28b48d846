package dev.replan.report.section;

import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.statistics.Verdict;
import dev.replan.report.statistics.Verdicts;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The verdict on every pair of agents, for one class or for all. */
public final class VerdictsSection {
  private static final List<String> HEADINGS =
      List.of("Agent", "Against", "Difference", "Maps", "Pairs", "p", "Winner", "Note");

  private VerdictsSection() {}

  public static Section of(Analysis analysis) {
    Contest contest = analysis.contest();
    if (contest.byAgent().size() < 2) {
      return new Section("Verdicts", List.of());
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Text(
            "Agents are compared on paired episodes, and each map counts as one observation. A"
                + " difference is the first agent minus the second. Its 95% interval and p-value"
                + " are adjusted for the number of pairs. Only the class filter acts here."));
    blocks.add(
        table(
            "paired-success",
            "Paired difference in success rate.",
            contest.success(),
            3,
            verdict -> VerdictWords.note(contest, verdict)));
    contest
        .time()
        .ifPresent(
            times ->
                blocks.add(
                    table(
                        "paired-time",
                        "Paired difference in seconds, with losses counted at the time-out.",
                        times,
                        1,
                        verdict -> String.join("; ", VerdictWords.remarks(times, verdict)))));
    measures(analysis).ifPresent(blocks::add);
    return new Section("Verdicts", blocks);
  }

  private static Block table(
      String name,
      String caption,
      Verdicts verdicts,
      int decimals,
      Function<Verdict, String> note) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Verdict verdict : verdicts.all()) {
      List<Cell> row = figures(verdict, decimals);
      row.add(Cell.text(verdict.winner().orElse("")));
      row.add(Cell.text(note.apply(verdict)));
      rows.add(row);
    }
    return new Block.Tabular(new Table(name, caption, HEADINGS, rows));
  }

  private static Optional<Block> measures(Analysis analysis) {
    List<List<Cell>> rows = new ArrayList<>();
    analysis
        .measures()
        .forEach(
            (measure, verdicts) -> {
              int decimals = MeasuresSection.decimals(analysis.data(), measure);
              for (Verdict verdict : verdicts.all()) {
                if (verdict.lead().isPresent()) {
                  List<Cell> row = figures(verdict, decimals);
                  row.add(0, Cell.text(measure.title()));
                  rows.add(row);
                }
              }
            });
    List<String> headings = new ArrayList<>(List.of("Measure"));
    headings.addAll(HEADINGS.subList(0, HEADINGS.indexOf("Winner")));
    String caption = "Paired difference in each measure, without unsettled episodes.";
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(new Block.Tabular(new Table("paired-measures", caption, headings, rows)));
  }

  private static List<Cell> figures(Verdict verdict, int decimals) {
    Optional<PairedLead> lead = verdict.lead();
    return new ArrayList<>(
        List.of(
            Cell.text(verdict.pair().first()),
            Cell.text(verdict.pair().second()),
            verdict
                .interval()
                .<Cell>map(
                    range -> Words.interval(range, decimals, "", verdict.winner().isPresent()))
                .or(() -> lead.map(found -> Cell.number(found.difference(), decimals)))
                .orElse(Cell.EMPTY),
            Cell.count(lead.map(found -> found.evidence().maps()).orElse(0)),
            Cell.count(lead.map(found -> found.evidence().distinct()).orElse(0)),
            verdict.p().isEmpty()
                ? Cell.EMPTY
                : new Cell.Figure(Numbers.p(verdict.p().orElseThrow()), false)));
  }
}
