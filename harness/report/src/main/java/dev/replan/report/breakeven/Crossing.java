package dev.replan.report.breakeven;

import java.util.List;

/** Finds where a lead that was measured at several latencies comes to an end. */
final class Crossing {
  private Crossing() {}

  /**
   * Returns the latency at which the fitted lead reaches zero: 0 if there is none to begin with,
   * and infinity if it outlasts the longest latency. The leads may be on any scale.
   */
  static double of(List<Double> latencies, double[] leads) {
    // A lead that only a slower planner has is noise, and must not be spread over the faster ones.
    return leads[0] > 0 ? first(latencies, neverRising(leads)) : 0;
  }

  /** Returns the first latency at which a line through the values reaches zero. */
  static double first(List<Double> latencies, double[] fitted) {
    int caught = 0;
    while (caught < fitted.length && fitted[caught] > 0) {
      caught++;
    }
    if (caught == 0 || caught == fitted.length) {
      return caught == 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    double share = fitted[caught - 1] / (fitted[caught - 1] - fitted[caught]);
    double low = latencies.get(caught - 1);
    double high = latencies.get(caught);
    return low == 0 ? share * high : low * StrictMath.pow(high / low, share);
  }

  /**
   * Isotonic regression by pooling adjacent violators. A slower planner is no better, so a rise is
   * noise, and a chance dip below zero must not count as the crossing.
   */
  static double[] neverRising(double[] values) {
    double[] sums = new double[values.length];
    int[] sizes = new int[values.length];
    int last = -1;
    for (double value : values) {
      sums[++last] = value;
      sizes[last] = 1;
      for (; last > 0 && sums[last] / sizes[last] > sums[last - 1] / sizes[last - 1]; last--) {
        sums[last - 1] += sums[last];
        sizes[last - 1] += sizes[last];
      }
    }
    double[] fitted = new double[values.length];
    int next = 0;
    for (int pool = 0; pool <= last; pool++) {
      for (int i = 0; i < sizes[pool]; i++) {
        fitted[next++] = sums[pool] / sizes[pool];
      }
    }
    return fitted;
  }
}
