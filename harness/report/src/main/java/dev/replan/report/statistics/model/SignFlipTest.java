package dev.replan.report.statistics.model;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * Fisher's randomisation test of paired differences. If two runs are equal, each difference is as
 * likely to have the other sign, whatever its size. For differences of one size it is McNemar's
 * exact test.
 */
public final class SignFlipTest {
  private static final int MOST_ENUMERATED = 12;
  private static final double ROUNDING = 1e-9;

  private SignFlipTest() {}

  /** Returns the chance that random signs give a sum as far out, on the same side. */
  public static double oneSided(double[] differences) {
    double[] sizes =
        Arrays.stream(differences)
            .map(Math::abs)
            .filter(size -> size > ROUNDING)
            .sorted()
            .toArray();
    int count = sizes.length;
    double sum = Math.abs(Arrays.stream(differences).sum());
    if (count <= MOST_ENUMERATED) {
      return shareReaching(sum - ROUNDING, sizes, count);
    }
    if (sizes[count - 1] - sizes[0] < ROUNDING) {
      int against = (int) Math.round((count - sum / sizes[0]) / 2);
      return new BinomialDistribution(null, count, 0.5).cumulativeProbability(against);
    }
    // The sum moves in steps of at least twice the least size; half a step is the continuity
    // correction.
    double spread = Math.sqrt(Arrays.stream(sizes).map(size -> size * size).sum());
    return new NormalDistribution(null, 0, 1).cumulativeProbability((sizes[0] - sum) / spread);
  }

  private static double shareReaching(double sum, double[] sizes, int count) {
    if (count == 0) {
      return sum <= 0 ? 1 : 0;
    }
    double last = sizes[count - 1];
    return (shareReaching(sum - last, sizes, count - 1)
            + shareReaching(sum + last, sizes, count - 1))
        / 2;
  }
}
