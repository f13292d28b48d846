package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A state in a graph of choices with chance, and bounds on what it is worth: 1 is a win at once.
 */
final class Juncture {
  /** What an outcome that nobody has looked into is taken to be worth, beside the state before. */
  private static final double UNSEEN = 0.5;

  /**
   * One thing to do in a juncture.
   *
   * @param action null for waiting
   * @param chances of the outcomes; what they lack of 1 is the chance that all hope ends
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and not changed once made.
  record Option(@Nullable Action action, double seconds, double[] chances, Juncture[] outcomes) {
    static Option of(@Nullable Action action, double seconds, Map<Juncture, Double> chances) {
      return new Option(
          action,
          seconds,
          chances.values().stream().mapToDouble(Double::doubleValue).toArray(),
          chances.keySet().toArray(Juncture[]::new));
    }
  }

  final State state;

  /** A guess at the seconds from here to the goal: 0 for a win, infinite where all hope is gone. */
  final double guess;

  /** Empty at a win, at a loss and until it is expanded. */
  List<Option> options = List.of();

  boolean isExpanded;

  /** Its worth if all that is unknown turns out well. It guides the search. */
  double high;

  /** Its worth by what is known. The agent acts on it. */
  double low;

  /** The mean seconds to a win, by the {@link #safest} options. */
  double seconds;

  @Nullable Option boldest;
  @Nullable Option safest;

  /** Lets a walk through the graph tell where it has been. */
  int mark;

  Juncture(State state, double guess) {
    this.state = state;
    this.guess = guess;
    this.isExpanded = guess == 0 || Double.isInfinite(guess);
  }

  /** Starts from below, since from above a loop without risk would keep up its own worth. */
  void reset(double patience) {
    high = isExpanded && guess > 0 ? 0 : discount(guess, patience);
    low = guess == 0 ? 1 : 0;
    seconds = 0;
  }

  /** Takes its worth from its outcomes, and returns by how much that changed it. */
  double update(double patience) {
    if (options.isEmpty()) {
      high = isExpanded && guess > 0 ? 0 : high;
      return 0;
    }
    double bestHigh = 0;
    double bestLow = 0;
    boldest = null;
    safest = null;
    for (Option option : options) {
      double ofHigh = high(option, patience);
      double ofLow = low(option, patience);
      if (ofHigh > bestHigh) {
        bestHigh = ofHigh;
        boldest = option;
      }
      if (ofLow > bestLow) {
        bestLow = ofLow;
        safest = option;
      }
    }
    double change =
        Math.max(
            Math.abs(Math.max(bestHigh, bestLow) - high),
            Math.abs(bestLow - low) / Math.max(bestLow, Double.MIN_NORMAL));
    high = Math.max(bestHigh, bestLow);
    low = bestLow;
    seconds = safest == null ? 0 : seconds(safest);
    return change;
  }

  /** An option that leads back here is taken again, so the loop is summed in closed form. */
  double high(Option option, double patience) {
    double sum = 0;
    double back = 0;
    for (int i = 0; i < option.outcomes.length; i++) {
      Juncture next = option.outcomes[i];
      sum += next == this ? 0 : option.chances[i] * next.high;
      back += next == this ? option.chances[i] : 0;
    }
    return repeated(option, sum, back, patience);
  }

  private double low(Option option, double patience) {
    double sum = 0;
    double back = 0;
    for (int i = 0; i < option.outcomes.length; i++) {
      Juncture next = option.outcomes[i];
      sum +=
          next == this
              ? 0
              : option.chances[i] * Math.max(next.low, Math.min(next.high, UNSEEN * low));
      back += next == this ? option.chances[i] : 0;
    }
    return repeated(option, sum, back, patience);
  }

  private double seconds(Option option) {
    double sum = 0;
    double worth = 0;
    double back = 0;
    for (int i = 0; i < option.outcomes.length; i++) {
      Juncture next = option.outcomes[i];
      double weight = next == this ? 0 : option.chances[i] * next.low;
      sum += weight * next.seconds;
      worth += weight;
      back += next == this ? option.chances[i] : 0;
    }
    return option.seconds / (1 - back) + (worth > 0 ? sum / worth : 0);
  }

  private static double repeated(Option option, double sum, double back, double patience) {
    return sum == 0 ? 0 : sum / (1 + option.seconds / patience - back);
  }

  private static double discount(double seconds, double patience) {
    return 1 / (1 + seconds / patience);
  }
}
