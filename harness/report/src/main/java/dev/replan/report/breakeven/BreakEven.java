package dev.replan.report.breakeven;

import dev.replan.lab.breakeven.Ladder;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Estimate;
import dev.replan.report.statistics.Rate;
import dev.replan.report.statistics.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The latency at which the rival catches up, read from the verdicts on each latency. A latency is
 * in seconds: 0 for never ahead, and infinite for ahead at the longest one.
 *
 * @param free the verdict on the planning agent with free calls and its rival
 * @param interval none with too few maps. It starts above 0 only if free calls win
 * @param outlastsTimeout whether at the longest latency no call can end in time
 */
public record BreakEven(
    Verdict free, double latency, Optional<Estimate> interval, boolean outlastsTimeout) {

  /** Returns nothing unless the rival has paired episodes with every latency. */
  public static Optional<BreakEven> of(Ladder ladder, Contest contest) {
    List<String> rungs = ladder.rungs();
    Set<String> agents = contest.byAgent().keySet();
    if (!agents.contains(ladder.rival()) || !agents.containsAll(rungs)) {
      return Optional.empty();
    }
    List<Verdict> verdicts =
        rungs.stream().map(rung -> contest.success().on(rung, ladder.rival())).toList();
    if (verdicts.stream().anyMatch(verdict -> verdict.lead().isEmpty())) {
      return Optional.empty();
    }
    // A call that outlasts the time-out is no worse for being longer still. NaN is no time-out.
    double timeout =
        contest.data().rows().stream().mapToDouble(EpisodeRow::timeout).max().orElseThrow();
    List<Double> latencies =
        ladder.latencies().stream().map(rung -> rung > timeout ? timeout : rung).toList();
    double[] leads = new double[rungs.size()];
    Arrays.setAll(leads, rung -> verdicts.get(rung).leadOf(rungs.get(rung)));
    double latency = Crossing.of(latencies, leads);
    Optional<Estimate> interval = Optional.empty();
    if (verdicts.stream().allMatch(verdict -> verdict.p().isPresent())) {
      double[] lows = new double[leads.length];
      double[] highs = new double[leads.length];
      for (int rung = 0; rung < leads.length; rung++) {
        Estimate lead = verdicts.get(rung).intervalFor(rungs.get(rung)).orElseThrow();
        Rate rate = contest.rate(rungs.get(rung));
        lows[rung] = lead.low();
        // Where both agents always lose, a tie is no sign that planning may still pay.
        highs[rung] =
            rate.successes() + rate.unsettled() == 0 ? Math.min(0, lead.high()) : lead.high();
      }
      interval =
          Optional.of(
              new Estimate(
                  latency,
                  Math.min(latency, Crossing.first(latencies, lows)),
                  Math.max(latency, Crossing.of(latencies, Crossing.neverRising(highs)))));
    }
    return Optional.of(
        new BreakEven(verdicts.get(0), latency, interval, timeout <= ladder.longest()));
  }
}
