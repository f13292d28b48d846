package dev.replan.report.statistics;

import dev.replan.report.statistics.model.MapTest;
import java.util.Optional;

/**
 * How far one set of episodes is ahead of another, on the episodes that both have. Every map weighs
 * the same.
 *
 * @param first the first set's mean score
 * @param second the second set's
 * @param limit the largest difference that there can be
 * @param test none with too few maps
 */
public record PairedLead(
    double first, double second, double limit, Evidence evidence, Optional<MapTest> test) {
  /** With fewer maps, nothing is said about other maps like them. */
  public static final int FEWEST_MAPS = 5;

  /**
   * What a lead rests on.
   *
   * @param higher the maps on which the first set has the higher score
   * @param lower those on which it has the lower
   * @param distinct the pairs, with copies counted once
   * @param unsettled the episodes in the pairs that had a failed planner call
   * @param unpaired the episodes that were left out for want of a partner
   * @param sharedSeeds false if the sets met the same circumstances, but each with its own seeds
   */
  public record Evidence(
      int maps,
      int higher,
      int lower,
      int pairs,
      int distinct,
      int unsettled,
      int unpaired,
      boolean sharedSeeds) {}

  public double difference() {
    return Math.abs(first - second) < 1e-12 ? 0 : first - second;
  }
}
