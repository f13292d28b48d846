package dev.replan.report.bench;

import dev.replan.config.Quantities;
import dev.replan.lab.bench.Attempt;
import dev.replan.lab.bench.BenchRequest;
import dev.replan.report.section.AnswerSection;
import dev.replan.report.section.Block;
import dev.replan.report.section.MethodsSection;
import dev.replan.report.section.Section;
import dev.replan.report.section.Words;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Says which planner won a bench, and how the bench was run. */
final class BenchAnswer {
  /** A planner's totals. The scores are rounded as the table prints them. */
  record Standing(String planner, int solved, double quality, double agile) {}

  private static final Comparator<Standing> MERIT =
      Comparator.comparingInt(Standing::solved)
          .thenComparingDouble(Standing::quality)
          .thenComparingDouble(Standing::agile);

  private BenchAnswer() {}

  static Section of(Scores scores) {
    List<Standing> standings = new ArrayList<>();
    for (String planner : scores.request().names()) {
      List<Attempt> plans = scores.solvedBy(planner);
      standings.add(
          new Standing(
              planner, plans.size(), sum(plans, scores::quality), sum(plans, scores::agile)));
    }
    String text = sentences(standings, scores.request().tasks().size());
    return new Section(AnswerSection.TITLE, List.of(new Block.Text(text)));
  }

  /** The most tasks solved wins. The quality score breaks a tie, and then the agile score. */
  static String sentences(List<Standing> standings, int tasks) {
    List<Standing> ranking = standings.stream().sorted(MERIT.reversed()).toList();
    Standing best = ranking.get(0);
    String solved = best.solved() + " of " + Words.count(tasks, "task");
    if (ranking.size() == 1) {
      return best.planner() + " solves " + solved + ".";
    }
    if (best.solved() == 0) {
      return "No planner wins: none solves a task.";
    }
    Standing next = ranking.get(1);
    if (MERIT.compare(best, next) == 0) {
      List<String> tied =
          ranking.stream()
              .filter(one -> MERIT.compare(best, one) == 0)
              .map(Standing::planner)
              .toList();
      return "%s share the lead: each solves %s, with the same quality and agile scores."
          .formatted(Words.list(tied), solved);
    }
    String margin =
        best.solved() > next.solved()
            ? "against %s for %s".formatted(next.solved(), next.planner())
            : best.quality() > next.quality()
                ? tieBreak("with better plans (quality score", best, next, Standing::quality)
                : tieBreak("in less time (agile score", best, next, Standing::agile);
    return "%s wins on these tasks: it solves %s, %s.".formatted(best.planner(), solved, margin)
        + rival(ranking, "quality", Standing::quality)
        + rival(ranking, "agile", Standing::agile);
  }

  static Section methods(BenchRequest request, Map<String, String> provenance) {
    String limit =
        Quantities.plain(request.scoredLimit())
            + (request.cpuLimit().isPresent() ? " CPU s" : " s");
    return MethodsSection.of(
        List.of(
            "We ran %s once on each of %s, with %s and %s MB a task, and validated every plan."
                .formatted(
                    Words.list(request.names()),
                    Words.count(request.tasks().size(), "task"),
                    limit,
                    request.budget().bytes() >> 20),
            "A solved task's agile score is 1 within a second, and then 1 - log(time) / log(limit).",
            "Its quality score is the ratio between its plan's cost and the best one known.",
            "Planners were ranked by tasks solved, then by quality, then by agile score.",
            "No statistical test was made, so the ranking is about these tasks."),
        List.copyOf(provenance.entrySet()));
  }

  private static String tieBreak(
      String how, Standing best, Standing next, ToDoubleFunction<Standing> score) {
    return "as %s does, but %s %s against %s)"
        .formatted(
            next.planner(),
            how,
            Numbers.fixed(score.applyAsDouble(best), 2),
            Numbers.fixed(score.applyAsDouble(next), 2));
  }

  /** Names a planner that does better than the winner on a score. */
  private static String rival(
      List<Standing> ranking, String name, ToDoubleFunction<Standing> score) {
    double winners = score.applyAsDouble(ranking.get(0));
    return ranking.stream()
        .filter(one -> score.applyAsDouble(one) > winners)
        .max(Comparator.comparingDouble(score))
        .map(
            one ->
                " The best %s score is that of %s: %s against %s."
                    .formatted(
                        name,
                        one.planner(),
                        Numbers.fixed(score.applyAsDouble(one), 2),
                        Numbers.fixed(winners, 2)))
        .orElse("");
  }

  private static double sum(List<Attempt> plans, ToDoubleFunction<Attempt> score) {
    return Double.parseDouble(Numbers.fixed(plans.stream().mapToDouble(score).sum(), 2));
  }
}
