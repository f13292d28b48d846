package dev.replan.report.bench;

import dev.replan.lab.bench.Attempt;
import dev.replan.lab.bench.BenchRequest;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import java.util.ArrayList;
import java.util.List;

/** The figure of how many tasks each planner has solved by a given time. */
final class SolvedCurves {
  private static final double SHORTEST_SECONDS = 1e-3;

  private SolvedCurves() {}

  static Figure of(Scores scores) {
    BenchRequest request = scores.request();
    double fastest =
        scores.all().stream()
            .filter(Attempt::solved)
            .mapToDouble(request::scoredSeconds)
            .min()
            .orElse(1);
    double from = Math.pow(10, Math.floor(Math.log10(Math.max(SHORTEST_SECONDS, fastest))));
    double to = Math.max(request.scoredLimit(), 10 * from);
    List<Panel.Curve> curves = new ArrayList<>();
    for (String planner : scores.request().names()) {
      Figure.Mark mark = curves.size() % 2 == 0 ? Figure.Mark.LINE : Figure.Mark.DASHES;
      Figure.Key key = new Figure.Key(planner, Colours.distinct(curves.size()), mark);
      curves.add(curve(request, key, scores.solvedBy(planner), from, to));
    }
    Panel panel =
        new Panel.Curves(
            "Solved by time",
            new Panel.Scale(
                request.cpuLimit().isPresent() ? "CPU seconds" : "seconds", from, to, true),
            Panel.Scale.linear("tasks solved", scores.request().tasks().size()),
            true,
            curves);
    return new Figure(
        "solved-by-time",
        "The tasks that each planner solves within a given time each.",
        curves.stream().map(Panel.Curve::key).toList(),
        List.of(panel));
  }

  private static Panel.Curve curve(
      BenchRequest request, Figure.Key key, List<Attempt> plans, double from, double to) {
    List<Double> x = new ArrayList<>(List.of(from));
    List<Double> y = new ArrayList<>(List.of(0.0));
    for (double seconds : plans.stream().mapToDouble(request::scoredSeconds).sorted().toArray()) {
      y.add((double) x.size());
      x.add(Math.max(from, seconds));
    }
    x.add(to);
    y.add((double) plans.size());
    return new Panel.Curve(key, x, y);
  }
}
