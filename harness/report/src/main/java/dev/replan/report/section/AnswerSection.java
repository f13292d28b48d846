package dev.replan.report.section;

import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Sides;
import dev.replan.report.statistics.Verdict;
import dev.replan.report.statistics.Verdicts;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The report's opening, in plain sentences: who wins where, and how sure that is. */
public final class AnswerSection {
  public static final String TITLE = "The answer";

  private static final int MOST_CLASSES = 12;
  private static final int MOST_LEVELS = 10;
  private static final int MOST_LEADERS = 7;

  private AnswerSection() {}

  public static Section of(ChosenEpisodes everything) {
    Contest total = everything.total().contest();
    List<Block> blocks = new ArrayList<>(List.of(new Block.Text(overall(total))));
    planning(total).ifPresent(text -> blocks.add(new Block.Text(text)));
    List<String> items = new ArrayList<>();
    List<ChosenEpisodes.ClassGroup> classes = everything.classes();
    if (classes.size() > 1 && classes.size() <= MOST_CLASSES) {
      for (ChosenEpisodes.ClassGroup group : classes) {
        Contest contest = group.contest();
        items.add(
            "In class %s, %s.%s"
                .formatted(group.name(), VerdictWords.standing(contest), shift(contest)));
      }
    }
    if (total.success().anyTested()) {
      for (FactorColumn factor : everything.variedFactors()) {
        if (total.data().levels(factor).size() <= MOST_LEVELS) {
          items.add(byLevel(total, factor));
        }
      }
      total.time().flatMap(AnswerSection::fastest).ifPresent(items::add);
    }
    if (!items.isEmpty()) {
      blocks.add(new Block.Items(items));
    }
    return new Section(TITLE, blocks);
  }

  private static String overall(Contest total) {
    Verdicts verdicts = total.success();
    return "Over %s, %s.%s%s"
        .formatted(
            Words.count(total.data().size(), "episode"),
            VerdictWords.standing(total),
            verdicts.winner().map(winner -> margin(verdicts, winner)).orElse(""),
            shift(total));
  }

  private static String margin(Verdicts verdicts, String winner) {
    Verdict verdict = verdicts.on(winner, VerdictWords.runnerUp(verdicts, winner));
    Estimate lead = verdict.intervalFor(winner).orElseThrow();
    return " Its lead over %s is %s points, with a 95%% interval of %s to %s."
        .formatted(
            Words.count(verdict.lead().orElseThrow().evidence().maps(), "map"),
            Numbers.fixed(100 * lead.value(), 1),
            Numbers.fixed(100 * lead.low(), 1),
            Numbers.fixed(100 * lead.high(), 1));
  }

  private static String shift(Contest contest) {
    return contest
        .atShorterTimeouts(Verdicts::winner)
        .map(shift -> " " + StringUtils.capitalize(VerdictWords.shifted(shift)) + ".")
        .orElse("");
  }

  private static Optional<String> planning(Contest total) {
    Sides sides = Sides.of(total);
    if (sides.planning().isEmpty() || sides.reactive().isEmpty()) {
      return Optional.empty();
    }
    Verdicts verdicts = total.success();
    Optional<Boolean> pays = sides.planningPays(verdicts);
    Pair pair = decisive(sides, verdicts);
    Verdict verdict = verdicts.on(pair.first(), pair.second());
    int unsettled = verdict.lead().map(lead -> lead.evidence().unsettled()).orElse(0);
    String stance =
        pays.map(yes -> yes ? "Planning pays overall" : "Planning does not pay overall")
            .orElse(
                unsettled > 0
                    ? "This run cannot show whether planning pays"
                    : "Whether planning pays overall is open");
    String grounds =
        verdict.p().isEmpty()
            ? VerdictWords.whyUntested(total, verdict)
            : "%s, which plans, has %s, and %s, which does not, has %s (%s)"
                .formatted(
                    pair.first(),
                    Numbers.percent(verdict.scoreOf(pair.first())),
                    pair.second(),
                    Numbers.percent(verdict.scoreOf(pair.second())),
                    Numbers.pClause(verdict.p().orElseThrow()));
    String doubt =
        pays.isEmpty() && unsettled > 0
            ? " Planner calls failed in " + Words.count(unsettled, "episode") + "."
            : "";
    String shift =
        total
            .atShorterTimeouts(sides::planningPays)
            .map(
                found ->
                    " %s, %s."
                        .formatted(
                            StringUtils.capitalize(VerdictWords.shorter(found)),
                            found
                                .conclusion()
                                .map(yes -> yes ? "planning would pay" : "planning would not pay")
                                .orElse("that would be open")))
            .orElse("");
    return Optional.of(stance + ": " + grounds + "." + doubt + shift);
  }

  /** Returns the planning agent and the other agent on which the question of planning turns. */
  private static Pair decisive(Sides sides, Verdicts verdicts) {
    String planner =
        Sides.champion(sides.planning(), sides.reactive(), verdicts)
            .orElse(sides.planning().get(0));
    String reactive =
        Sides.champion(sides.reactive(), sides.planning(), verdicts)
            .orElse(sides.reactive().get(0));
    if (sides.planningPays(verdicts).isPresent()) {
      return new Pair(planner, reactive);
    }
    // The best two may have a winner, which then fails to beat some other agent.
    return Stream.concat(
            sides.reactive().stream().map(other -> new Pair(planner, other)),
            sides.planning().stream().map(other -> new Pair(other, reactive)))
        .filter(pair -> verdicts.on(pair.first(), pair.second()).winner().isEmpty())
        .findFirst()
        .orElse(new Pair(planner, reactive));
  }

  private static String byLevel(Contest total, FactorColumn factor) {
    Map<FactorLevels, Contest> levels = total.by(List.of(factor));
    Map<List<String>, List<String>> levelsOfLeaders = new LinkedHashMap<>();
    levels.forEach(
        (level, contest) -> {
          List<String> leaders = contest.success().leaders().stream().sorted().toList();
          boolean allTied = leaders.size() == contest.byAgent().size();
          levelsOfLeaders
              .computeIfAbsent(allTied ? List.of() : leaders, same -> new ArrayList<>())
              .add(factor.withUnit(level.get(factor)));
        });
    List<String> clauses = new ArrayList<>();
    levelsOfLeaders.forEach(
        (leaders, at) -> {
          String all = leaders.isEmpty() ? "any level" : "every level";
          String who =
              leaders.isEmpty()
                  ? "no agent stands out"
                  : (leaders.size() > MOST_LEADERS
                          ? leaders.size() + " agents"
                          : Words.list(leaders))
                      + (leaders.size() == 1 ? " wins" : " share the lead");
          clauses.add(who + " at " + (at.size() == levels.size() ? all : Words.list(at)));
        });
    return "By " + factor.name() + ": " + String.join("; ", clauses) + ".";
  }

  private static Optional<String> fastest(Verdicts times) {
    List<String> leaders = times.leaders();
    String best = leaders.get(0);
    String next = leaders.size() > 1 ? leaders.get(1) : VerdictWords.runnerUp(times, best);
    Verdict verdict = times.on(best, next);
    if (verdict.p().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "With losses counted at the time-out, %s: %s takes %s s on average and %s %s s (%s)."
            .formatted(
                leaders.size() == 1 ? best + " is the fastest" : "no agent is clearly the fastest",
                best,
                Numbers.fixed(verdict.scoreOf(best), 1),
                next,
                Numbers.fixed(verdict.scoreOf(next), 1),
                Numbers.pClause(verdict.p().orElseThrow())));
  }
}
