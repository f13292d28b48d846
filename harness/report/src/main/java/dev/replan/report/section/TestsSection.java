package dev.replan.report.section;

import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Caveats;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Plane;
import dev.replan.report.statistics.SuccessModel;
import dev.replan.report.statistics.TimeHsd;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The paper's tests, for one class or for all. */
public final class TestsSection {
  private final List<Block> blocks = new ArrayList<>();

  private TestsSection() {}

  public static Section of(Analysis analysis) {
    var section = new TestsSection();
    section.blocks.add(
        new Block.Text(
            "These tests take every episode for independent, as the paper does, so they describe"
                + " these maps and name no winner. Each difference is the first agent minus the second."
                + " Only the class filter acts here."));
    Caveats.of(analysis).forEach(note -> section.blocks.add(new Block.Note(note)));
    section.papersTests(analysis);

    return new Section("Tests", section.blocks);
  }

  private void papersTests(Analysis analysis) {
    add(
        "success-contrasts",
        "Success: Tukey contrasts in a first-order binomial GLM, with single-step adjusted"
            + " p-values.",
        List.of("Agent", "Against", "Log odds ratio", "Standard error", "z", "p"),
        analysis.contrasts(),
        (SuccessModel.Contrast c) ->
            row(
                c.pair(),
                Cell.number(c.estimate(), 3),
                Cell.number(c.error(), 3),
                Cell.number(c.z(), 2),
                p(c.p())));
    add(
        "success-effects",
        "What success depends on: likelihood-ratio tests. A larger deviance is a larger effect.",
        List.of("Term", "Degrees of freedom", "Deviance", "p"),
        analysis.effects(),
        (SuccessModel.TermTest e) ->
            List.of(
                Cell.text(e.term().replace(":", " x ")),
                Cell.count(e.degreesOfFreedom()),
                Cell.number(e.deviance(), 1),
                p(e.p())));
    add(
        "time-hsd",
        "Time of successes: Tukey's HSD on log time, shown as the ratio of geometric means [95%"
            + " simultaneous interval].",
        List.of("Agent", "Against", "Ratio of times", "p"),
        analysis.times(),
        (TimeHsd.Difference d) -> row(d.pair(), ratio(d.logRatio()), p(d.p())));
    add(
        "planes",
        "Planes fitted to each agent's success rate by delay and friendliness. A positive slope"
            + " for delay means that a calmer world helps.",
        List.of("Agent", "Intercept", "Delay (a second)", "Friendliness"),
        analysis.planes(),
        (Plane plane) ->
            List.of(
                Cell.text(plane.agent()),
                Cell.number(plane.intercept(), 3),
                Cell.number(plane.delay(), 3),
                Cell.number(plane.friendliness(), 3)));
  }

  private <T> void add(
      String name,
      String caption,
      List<String> headings,
      List<T> items,
      Function<T, List<Cell>> row) {
    if (!items.isEmpty()) {
      List<List<Cell>> rows = items.stream().map(row).toList();
      blocks.add(new Block.Tabular(new Table(name, caption, headings, rows)));
    }
  }

  private static List<Cell> row(Pair pair, Cell... rest) {
    return Stream.concat(
            Stream.of(Cell.text(pair.first()), Cell.text(pair.second())), Stream.of(rest))
        .toList();
  }

  private static Cell ratio(Estimate log) {
    // With one or two degrees of freedom the upper end can be astronomical.
    return log.high() > Math.log(1e9)
        ? new Cell.Figure(Numbers.significant(Math.exp(log.value()), 3), false)
        : Words.interval(
            new Estimate(Math.exp(log.value()), Math.exp(log.low()), Math.exp(log.high())), 2);
  }

  private static Cell p(double p) {
    return new Cell.Figure(Numbers.p(p), false);
  }
}
