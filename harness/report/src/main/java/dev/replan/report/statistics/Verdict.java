package dev.replan.report.statistics;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the episodes say about two agents. Differences are the first's score less the second's.
 *
 * @param lead none if no episodes make a pair
 * @param p adjusted for the number of pairs; none with too few maps
 * @param adjustment by how much the adjustment multiplied the p-value
 */
public record Verdict(
    Pair pair,
    Optional<PairedLead> lead,
    OptionalDouble p,
    double adjustment,
    Optional<String> winner) {

  /** Returns the 95% interval. It is adjusted as the p-value is, so the two always agree. */
  public Optional<Estimate> interval() {
    return lead.flatMap(
        found ->
            found
                .test()
                .map(test -> test.interval(Verdicts.LEVEL / adjustment))
                .map(span -> new Estimate(found.difference(), span.least(), span.most()))
                .map(estimate -> estimate.within(-found.limit(), found.limit())));
  }

  /** Returns the interval of one agent's lead over the other. */
  public Optional<Estimate> intervalFor(String agent) {
    return interval().map(found -> agent.equals(pair.first()) ? found : found.negate());
  }

  /** Returns one agent's lead over the other, or NaN if no episodes make a pair. */
  public double leadOf(String agent) {
    double difference = lead.map(PairedLead::difference).orElse(Double.NaN);
    return agent.equals(pair.first()) ? difference : 0 - difference;
  }

  /** Returns an agent's mean score on the paired episodes, or NaN if there are none. */
  public double scoreOf(String agent) {
    return lead.map(found -> agent.equals(pair.first()) ? found.first() : found.second())
        .orElse(Double.NaN);
  }
}
