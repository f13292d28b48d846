package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.Factor;
import dev.replan.report.dataset.Observation;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Mean;
import dev.replan.report.statistics.Standing;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The report's opening, in plain sentences: who wins where, and how sure that is. */
public final class AnswerSection {
  public static final String TITLE = "The answer";

  private static final int MOST_CLASSES = 12;
  private static final int MOST_LEVELS = 10;

  private AnswerSection() {}

  public static Section of(Analysis total, Map<String, Analysis> classes) {
    List<Block> blocks = new ArrayList<>(List.of(new Block.Text(overall(total))));
    List<String> items = new ArrayList<>();
    boolean compares = total.standing().ranking().size() > 1;
    if (compares) {
      planningPays(total).ifPresent(text -> blocks.add(new Block.Text(text)));
    }
    if (classes.size() > 1 && classes.size() <= MOST_CLASSES) {
      classes.forEach(
          (name, analysis) -> items.add("In class " + name + ", " + lead(analysis) + "."));
    }
    if (compares) {
      for (Factor factor : List.of(Factor.FRIENDLINESS, Factor.DELAY, Factor.IMPACT)) {
        byLevel(total.data(), factor).ifPresent(items::add);
      }
      fastest(total.data()).ifPresent(items::add);
    }
    if (!items.isEmpty()) {
      blocks.add(new Block.Items(items));
    }
    return new Section(TITLE, blocks);
  }

  private static String overall(Analysis total) {
    List<String> ranking = total.standing().ranking();
    String opening =
        "Over " + Words.count(total.data().size(), "episode") + ", " + lead(total) + ".";
    if (ranking.size() == 1 || total.standing().leaders().size() > 1) {
      return opening;
    }
    return opening
        + total
            .pairedLead(ranking.get(0), ranking.get(1))
            .map(
                lead ->
                    (lead.low() > 0 ? " The lead holds" : " But the lead may not hold")
                        + " when the maps are resampled: "
                        + points(lead)
                        + ".")
            .orElse("");
  }

  private static String lead(Analysis analysis) {
    Standing standing = analysis.standing();
    List<String> ranking = standing.ranking();
    List<String> leaders = standing.leaders();
    String best = ranking.get(0);
    if (ranking.size() == 1) {
      Estimate rate = standing.rate(best).wilson();
      return "%s succeeds in %s (95%% interval %s to %s)"
          .formatted(
              best,
              Numbers.percent(rate.value()),
              Numbers.percent(rate.low()),
              Numbers.percent(rate.high()));
    }
    if (standing.rate(best).successes() == 0) {
      return "no agent ever succeeds";
    }
    if (leaders.size() == 1) {
      String next = ranking.get(1);
      return "%s wins: it succeeds in %s, against %s for %s, the next best (%s)"
          .formatted(
              best,
              rate(standing, best),
              rate(standing, next),
              next,
              Numbers.pClause(standing.p(best, next)));
    }
    String tied =
        Words.list(leaders.stream().map(a -> a + " (" + rate(standing, a) + ")").toList());
    double p = leaders.stream().skip(1).mapToDouble(a -> standing.p(best, a)).min().orElseThrow();
    // The rates and the model can point opposite ways when agents met different conditions.
    String why =
        p < Standing.LEVEL
            ? "met different conditions, and the model of success does not bear out their order"
            : "cannot be told apart (p %s %s)"
                .formatted(leaders.size() == 2 ? "=" : "≥", Numbers.p(p));
    return ranking.stream()
        .filter(agent -> !leaders.contains(agent))
        .findFirst()
        .map(
            next ->
                "%s share the lead: they %s, and %s follows with %s"
                    .formatted(tied, why, next, rate(standing, next)))
        .orElse("there is no clear winner: " + tied + " " + why);
  }

  private static Optional<String> planningPays(Analysis total) {
    Standing standing = total.standing();
    Optional<String> planner = best(total, true);
    Optional<String> reactive = best(total, false);
    if (planner.isEmpty() || reactive.isEmpty()) {
      return Optional.empty();
    }
    boolean pays = standing.beats(planner.get(), reactive.get());
    FailedCalls faults =
        FailedCalls.in(total.data().where(row -> row.agent().equals(planner.get())));
    if (!pays && faults.spoilVerdict()) {
      return Optional.of(
          "This run cannot show whether planning pays: for the best agent that plans, %s, %s."
              .formatted(planner.get(), faults.describe()));
    }
    String verdict =
        pays
            ? "Planning pays overall"
            : standing.beats(reactive.get(), planner.get())
                ? "Planning does not pay overall"
                : "Whether planning pays overall is open";
    return Optional.of(
        "%s: the best agent that plans, %s, has %s, and the best that does not, %s, has %s (%s)."
            .formatted(
                verdict,
                planner.get(),
                rate(standing, planner.get()),
                reactive.get(),
                rate(standing, reactive.get()),
                Numbers.pClause(standing.p(planner.get(), reactive.get()))));
  }

  /** Returns the most successful agent among those that plan, or among those that do not. */
  private static Optional<String> best(Analysis analysis, boolean plans) {
    List<String> planners = analysis.data().where(row -> row.thinking().calls() > 0).agents();
    return analysis.standing().ranking().stream()
        .filter(agent -> planners.contains(agent) == plans)
        .findFirst();
  }

  private static Optional<String> byLevel(Dataset data, Factor factor) {
    int count = data.levels(factor).size();
    if (count < 2 || count > MOST_LEVELS) {
      return Optional.empty();
    }
    Map<List<String>, List<String>> levelsOfLeaders = new LinkedHashMap<>();
    data.by(factor)
        .forEach(
            (level, rows) -> {
              Standing standing = Standing.modelled(rows);
              List<String> leaders = standing.leaders().stream().sorted().toList();
              boolean allTied = leaders.size() == standing.ranking().size();
              String unit = factor == Factor.DELAY && !level.isNaN() ? " s" : "";
              levelsOfLeaders
                  .computeIfAbsent(allTied ? List.of() : leaders, same -> new ArrayList<>())
                  .add(Factor.label(level) + unit);
            });
    List<String> clauses = new ArrayList<>();
    levelsOfLeaders.forEach(
        (leaders, levels) ->
            clauses.add(
                (leaders.isEmpty()
                        ? "no agent stands out"
                        : Words.list(leaders) + (leaders.size() == 1 ? " wins" : " share the lead"))
                    + " at "
                    + (levels.size() == count ? "every level" : Words.list(levels))));
    if (levelsOfLeaders.size() == 1 && levelsOfLeaders.containsKey(List.<String>of())) {
      clauses.set(0, "no agent stands out at any level");
    }
    return Optional.of("By " + factor.column().heading() + ": " + String.join("; ", clauses) + ".");
  }

  private static Optional<String> fastest(Dataset data) {
    if (!Analysis.hasCappedTimes(data) || data.rows().stream().noneMatch(Observation::success)) {
      return Optional.empty();
    }
    record Timed(String agent, double seconds) {}
    List<Timed> agents = new ArrayList<>();
    data.byAgent()
        .forEach(
            (agent, rows) ->
                Mean.of(rows.values(Observation::cappedTime))
                    .ifPresent(mean -> agents.add(new Timed(agent, mean.value()))));
    agents.sort(Comparator.comparingDouble(Timed::seconds));
    return Optional.of(
        "With failures counted at the time-out, the shortest mean times are %s s for %s and %s s for %s."
            .formatted(
                Numbers.fixed(agents.get(0).seconds(), 1),
                agents.get(0).agent(),
                Numbers.fixed(agents.get(1).seconds(), 1),
                agents.get(1).agent()));
  }

  private static String rate(Standing standing, String agent) {
    return Numbers.percent(standing.rate(agent).value());
  }

  private static String points(Estimate lead) {
    return "%s points, with a 95%% interval of %s to %s"
        .formatted(
            Numbers.fixed(100 * lead.value(), 1),
            Numbers.fixed(100 * lead.low(), 1),
            Numbers.fixed(100 * lead.high(), 1));
  }
}
