package dev.replan.report.compare;

import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.OutcomeKind;
import java.util.stream.DoubleStream;

/**
 * One episode as each run played it.
 *
 * @param redrawn whether the two maps may have no more in common than their name
 */
record EpisodePair(EpisodeRow before, EpisodeRow after, boolean redrawn) {
  /** Returns the shorter time-out, at which both are judged, or NaN if neither has one. */
  double timeout() {
    return DoubleStream.of(before.timeout(), after.timeout())
        .filter(Double::isFinite)
        .min()
        .orElse(Double.NaN);
  }

  /** Takes one of the two. */
  boolean wins(EpisodeRow side) {
    return side.success() && !(side.timeout() > timeout() && side.time() > timeout());
  }

  boolean sharesSeed() {
    return before.trial().seed() == after.trial().seed();
  }

  boolean hasOtherRules() {
    String one = before.circumstances().rules();
    String other = after.circumstances().rules();
    return !one.isEmpty() && !other.isEmpty() && !one.equals(other);
  }

  boolean isRenamed() {
    return !before.worldClass().equals(after.worldClass()) || !before.map().equals(after.map());
  }

  static boolean isFaulty(EpisodeRow side) {
    return side.ending() == OutcomeKind.ERROR || side.unsettled();
  }
}
