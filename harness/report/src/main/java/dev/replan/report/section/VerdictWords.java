package dev.replan.report.section;

import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.statistics.Verdict;
import dev.replan.report.statistics.Verdicts;
import dev.replan.report.table.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts verdicts into words. */
public final class VerdictWords {
  private static final int MOST_NAMED = 6;

  private VerdictWords() {}

  /** Returns what a reader must know beside a pair's figures on success, or an empty text. */
  public static String note(Contest contest, Verdict verdict) {
    List<String> remarks = new ArrayList<>(remarks(contest.success(), verdict));
    if (verdict.p().isEmpty() && verdict.lead().isPresent()) {
      remarks.add(1, onTheseMaps(verdict));
    }
    Pair pair = verdict.pair();
    contest
        .atShorterTimeouts(then -> then.on(pair.first(), pair.second()).winner())
        .ifPresent(shift -> remarks.add(shifted(shift)));
    return String.join("; ", remarks);
  }

  /** Says what a verdict on any score lacks or leaves out. */
  public static List<String> remarks(Verdicts verdicts, Verdict verdict) {
    if (verdict.lead().isEmpty()) {
      return List.of("not compared: " + verdicts.obstacle(verdict));
    }
    PairedLead.Evidence evidence = verdict.lead().orElseThrow().evidence();
    List<String> remarks = new ArrayList<>();
    if (verdict.p().isEmpty()) {
      remarks.add(tooFew(evidence.maps()));
    }
    if (evidence.unsettled() > 0) {
      remarks.add(
          Words.count(evidence.unsettled(), "unsettled episode") + " may have ended either way");
    }
    if (evidence.distinct() < evidence.pairs()) {
      remarks.add(
          "copies count once, so %s are %s"
              .formatted(
                  Words.count(evidence.pairs(), "pair"), Numbers.grouped(evidence.distinct())));
    }
    if (evidence.unpaired() > 0) {
      remarks.add(Words.count(evidence.unpaired(), "episode") + " without a partner left out");
    }
    if (!evidence.sharedSeeds()) {
      remarks.add("no seeds in common, so paired by map and condition alone");
    }
    return remarks;
  }

  /** Returns a clause on who wins, or on why nobody does. */
  static String standing(Contest contest) {
    Verdicts verdicts = contest.success();
    List<String> ranking = verdicts.ranking();
    List<String> leaders = verdicts.leaders();
    String best = leaders.get(0);
    if (ranking.size() == 1) {
      Estimate rate = contest.rate(best).wilson();
      return "%s succeeds in %s (95%% interval %s to %s)"
          .formatted(
              best,
              Numbers.percent(rate.value()),
              Numbers.percent(rate.low()),
              Numbers.percent(rate.high()));
    }
    if (contest.data().count(row -> row.success() || row.unsettled()) == 0) {
      return "no agent ever succeeds";
    }
    if (leaders.size() == 1) {
      String next = runnerUp(verdicts, best);
      Verdict verdict = verdicts.on(best, next);
      return "%s wins: it succeeds in %s, against %s for %s, the next best (%s)"
          .formatted(
              best,
              Numbers.percent(verdict.scoreOf(best)),
              Numbers.percent(verdict.scoreOf(next)),
              next,
              Numbers.pClause(verdict.p().orElseThrow()));
    }
    List<Verdict> open = leaders.stream().skip(1).map(other -> verdicts.on(best, other)).toList();
    Optional<Verdict> untested = open.stream().filter(verdict -> verdict.p().isEmpty()).findFirst();
    if (untested.isPresent()) {
      return "there is no verdict: " + whyUntested(contest, untested.get());
    }
    double p = open.stream().mapToDouble(verdict -> verdict.p().orElseThrow()).min().orElseThrow();
    boolean unsettled = leaders.stream().anyMatch(agent -> contest.rate(agent).unsettled() > 0);
    String tied = rates(contest, leaders);
    String why =
        "cannot be told apart%s (%s%s)"
            .formatted(
                unsettled ? ", given their unsettled episodes" : "",
                open.size() > 1 ? "smallest " : "",
                Numbers.pClause(p));
    return ranking.stream()
        .filter(agent -> !leaders.contains(agent))
        .findFirst()
        .map(
            next ->
                "%s share the lead: they %s, and %s follows"
                    .formatted(tied, why, rates(contest, List.of(next))))
        .orElse("there is no clear winner: " + tied + " " + why);
  }

  static String runnerUp(Verdicts verdicts, String best) {
    return verdicts.ranking().stream().filter(a -> !a.equals(best)).findFirst().orElseThrow();
  }

  /** Returns a clause for a pair without a p-value. */
  static String whyUntested(Contest contest, Verdict verdict) {
    Pair pair = verdict.pair();
    return verdict
        .lead()
        .map(lead -> tooFew(lead.evidence().maps()) + ", and " + onTheseMaps(verdict))
        .orElseGet(
            () ->
                "%s and %s cannot be compared, because %s"
                    .formatted(pair.second(), pair.first(), contest.success().obstacle(verdict)));
  }

  static String alone(int maps) {
    return maps == 1 ? "on this map alone" : "on these maps alone";
  }

  static String shorter(Contest.Shift<?> shift) {
    return "at " + Numbers.percent(shift.share()) + " of the time-out";
  }

  static String shifted(Contest.Shift<String> shift) {
    return shorter(shift) + ", " + shift.conclusion().orElse("no agent") + " would win";
  }

  private static String tooFew(int maps) {
    return "a winner takes %s maps, not %s".formatted(PairedLead.FEWEST_MAPS, maps);
  }

  private static String onTheseMaps(Verdict verdict) {
    PairedLead lead = verdict.lead().orElseThrow();
    PairedLead.Evidence evidence = lead.evidence();
    boolean inOrder = lead.difference() > 0;
    Pair pair = inOrder ? verdict.pair() : verdict.pair().reversed();
    String rates =
        "%s %s succeeds in %s and %s in %s"
            .formatted(
                alone(evidence.maps()),
                pair.first(),
                Numbers.percent(verdict.scoreOf(pair.first())),
                pair.second(),
                Numbers.percent(verdict.scoreOf(pair.second())));
    return evidence.maps() == 1
        ? rates
        : "%s (%s to %s by maps)"
            .formatted(
                rates,
                inOrder ? evidence.higher() : evidence.lower(),
                inOrder ? evidence.lower() : evidence.higher());
  }

  private static String rates(Contest contest, List<String> agents) {
    return some(
        agents.stream()
            .map(agent -> agent + " (" + Numbers.percent(contest.rate(agent).value()) + ")")
            .toList());
  }

  /** Lists the first few. */
  private static String some(List<String> items) {
    return items.size() <= MOST_NAMED + 1
        ? Words.list(items)
        : String.join(", ", items.subList(0, MOST_NAMED))
            + " and "
            + Words.count(items.size() - MOST_NAMED, "other");
  }
}
