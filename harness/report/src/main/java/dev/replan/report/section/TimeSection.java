package dev.replan.report.section;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Observation;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Mean;
import dev.replan.report.statistics.SolvedByTime;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** How long each agent takes: the paper's Table 4, and two measures that also count failures. */
public final class TimeSection {
  private TimeSection() {}

  public static Section of(Selection selection) {
    if (!selection.data().has(Column.TIME)) {
      return new Section("Time", List.of(Words.lacking("solution times", "time")));
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        means(Observation::time)
            .build(
                "time",
                "Mean solution time in seconds, over successes only (standard deviation) [95%"
                    + " interval]. This flatters an agent that fails the long episodes.",
                selection));
    if (Analysis.hasCappedTimes(selection.data())) {
      blocks.add(
          means(Observation::cappedTime)
              .build(
                  "time-with-failures",
                  "Mean time in seconds with each failure counted at the time-out (standard"
                      + " deviation) [95% interval].",
                  selection));
    } else {
      blocks.add(Words.lacking("mean time with failures counted at the time-out", "timeout"));
    }
    List<Panel> panels =
        selection.classPanels().stream().flatMap(g -> curves(g, selection).stream()).toList();
    if (!panels.isEmpty()) {
      List<Figure.Key> legend = selection.agents().stream().map(selection::key).toList();
      boolean dashes = legend.stream().anyMatch(key -> key.mark() == Figure.Mark.DASHES);
      String caption =
          "Share of all episodes solved by a given time."
              + (dashes ? " Dashed agents never call a planner." : "");
      blocks.add(new Block.Drawn(new Figure("solved-by-time", caption, legend, panels)));
    }
    return new Section("Time", blocks);
  }

  private static AgentTable<Mean> means(ToDoubleFunction<Observation> time) {
    return new AgentTable<>(
        rows -> Mean.of(rows.values(time)),
        mean -> -mean.value(),
        (mean, best) ->
            mean.interval()
                .map(range -> Words.interval(range, 1, Numbers.fixed(mean.deviation(), 1), best))
                .orElseGet(() -> new Cell.Figure(Numbers.fixed(mean.value(), 1), best)));
  }

  private static Optional<Panel> curves(Selection.Group group, Selection selection) {
    List<Panel.Curve> curves =
        SolvedByTime.of(group.data()).stream()
            .map(
                curve ->
                    new Panel.Curve(
                        selection.key(curve.agent()),
                        curve.points().stream().map(SolvedByTime.Point::time).toList(),
                        curve.points().stream().map(SolvedByTime.Point::share).toList()))
            .toList();
    return curves.stream()
        .findFirst()
        .map(
            first ->
                new Panel.Curves(
                    group.name(),
                    Panel.Scale.linear("Simulated time (s)", first.x().get(first.x().size() - 1)),
                    Panel.Scale.linear("Share solved", 1),
                    false,
                    curves));
  }
}
