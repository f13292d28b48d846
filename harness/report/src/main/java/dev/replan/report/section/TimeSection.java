package dev.replan.report.section;

import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.statistics.Mean;
import dev.replan.report.statistics.SolvedByTime;
import dev.replan.report.statistics.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** How long each agent takes: the paper's Table 4, and two measures that also count failures. */
public final class TimeSection {
  private TimeSection() {}

  public static Section of(ChosenEpisodes selection) {
    if (!selection.data().has(Column.TIME)) {
      return new Section("Time", List.of(Words.lacking("solution times", "time")));
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        AgentTable.byClass(selection, contest -> Optional.empty(), means(EpisodeRow::time))
            .build(
                "time",
                "Mean solution time in seconds, over successes only (standard deviation) [95%"
                    + " interval]. Agents succeed in different episodes, so this ranks nobody."));
    if (selection.total().contest().hasTimes()) {
      blocks.add(
          AgentTable.byClass(
                  selection,
                  contest -> contest.time().flatMap(Verdicts::winner),
                  means(EpisodeRow::cappedTime))
              .build(
                  "time-with-failures",
                  "Mean time in seconds with each loss counted at the time-out (standard"
                      + " deviation) [95% interval]. Bold marks an agent that beats every other."));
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

  private static AgentTable.Cells means(ToDoubleFunction<EpisodeRow> time) {
    return (rows, wins) -> AgentTable.mean(Mean.ofTime(rows, time), 1, wins);
  }

  private static Optional<Panel> curves(ChosenEpisodes.ClassGroup group, ChosenEpisodes selection) {
    List<Panel.Curve> curves =
        SolvedByTime.of(group.data()).stream()
            .map(
                curve ->
                    new Panel.Curve(
                        selection.key(curve.agent()),
                        curve.points().stream().map(SolvedByTime.CurvePoint::time).toList(),
                        curve.points().stream().map(SolvedByTime.CurvePoint::share).toList()))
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
