package dev.replan.report.statistics;

import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.MeasureColumn;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * What two episodes are compared on.
 *
 * @param value NaN for an episode that gives none
 * @param least the lowest value that an unsettled episode could have had
 * @param most the highest
 * @param step the least difference that two episodes can have, or 0 if there is none
 * @param direction 1 if more is better, -1 if less is, and 0 if that is not known
 */
public record Score(
    ToDoubleFunction<EpisodeRow> value,
    ToDoubleFunction<EpisodeRow> least,
    ToDoubleFunction<EpisodeRow> most,
    double step,
    int direction) {

  /** An error is a loss. */
  public static final Score SUCCESS = won(EpisodeRow::success);

  /** Seconds, with a loss counted at the time-out. */
  public static final Score TIME =
      new Score(EpisodeRow::cappedTime, row -> 0, EpisodeRow::timeout, 0, -1);

  /** Success, had the time-out been this share of what it was. */
  public static Score successWithin(double share) {
    return won(row -> row.success() && row.time() <= share * row.timeout());
  }

  /** A measure has no known bounds, so unsettled episodes are left out. */
  public static Score of(MeasureColumn measure) {
    ToDoubleFunction<EpisodeRow> value = row -> row.unsettled() ? Double.NaN : measure.of(row);
    return new Score(value, value, value, 0, 0);
  }

  private static Score won(Predicate<EpisodeRow> test) {
    return new Score(row -> test.test(row) ? 1 : 0, row -> 0, row -> 1, 1, 1);
  }
}
