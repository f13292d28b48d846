package dev.replan.report.statistics.model;

/** Fisher's exact test of two proportions, two-sided. */
public final class FisherTest {
  // Tables as likely as the observed one count in spite of rounding.
  private static final double SLACK = 1 + 1e-7;

  private final double first;
  private final double second;
  private final double successes;

  private FisherTest(int first, int second, int successes) {
    this.first = first;
    this.second = second;
    this.successes = successes;
  }

  public static double p(int successes1, int trials1, int successes2, int trials2) {
    return new FisherTest(trials1, trials2, successes1 + successes2).p(successes1);
  }

  /** Weighs tables against the likeliest one, so that large counts need no factorials. */
  private double p(int observed) {
    int mode = (int) ((first + 1) * (successes + 1) / (first + second + 2));
    double threshold = SLACK;
    int towards = Integer.signum(observed - mode);
    for (int k = mode; k != observed && threshold >= Double.MIN_NORMAL; k += towards) {
      threshold *= ratio(k, towards);
    }
    double total = 1;
    double tail = threshold >= 1 ? 1 : 0;
    for (int direction : new int[] {1, -1}) {
      double weight = ratio(mode, direction);
      for (int k = mode + direction; weight >= Double.MIN_NORMAL; k += direction) {
        total += weight;
        tail += weight <= threshold ? weight : 0;
        weight *= ratio(k, direction);
      }
    }
    return Math.min(1, tail / total);
  }

  /** Returns P(k + direction) / P(k) for the first group's successes. */
  private double ratio(int k, int direction) {
    return direction > 0
        ? (first - k) * (successes - k) / ((k + 1) * (second - successes + k + 1))
        : k * (second - successes + k) / ((first - k + 1) * (successes - k + 1));
  }
}
