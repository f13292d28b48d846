package dev.replan.report.statistics.model;

import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.interpolation.SplineInterpolator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * The distribution of the range of several normal means over their estimated standard error.
 *
 * <p>Both of its integrals have smooth integrands that vanish at either end, for which the
 * trapezoid rule converges faster than any power of the step.
 */
public final class StudentizedRange {
  private static final int STEPS_PER_UNIT = 40;
  private static final int NORMAL_REACH = 9 * STEPS_PER_UNIT;
  private static final int WIDEST_RANGE = 16;
  private static final double NEGLIGIBLE = 1e-17;

  private final UnivariateFunction rangeCdf;
  private final double degreesOfFreedom;

  public StudentizedRange(int groups, double degreesOfFreedom) {
    this.rangeCdf = tabulateRange(groups);
    this.degreesOfFreedom = degreesOfFreedom;
  }

  /** Averages the range's distribution over the logarithm of the estimated scale. */
  public double cdf(double q) {
    double step = Math.min(0.02, 0.2 / Math.sqrt(degreesOfFreedom));
    double sum = 0;
    double total = 0;
    for (int direction : new int[] {1, -1}) {
      double weight = 1;
      for (int i = direction > 0 ? 0 : -1; weight > NEGLIGIBLE; i += direction) {
        double scale = Math.exp(i * step);
        weight = Math.exp(degreesOfFreedom * (i * step - (scale * scale - 1) / 2));
        sum += weight * (q * scale >= WIDEST_RANGE ? 1 : rangeCdf.value(q * scale));
        total += weight;
      }
    }
    return Math.max(0, Math.min(1, sum / total));
  }

  public double quantile(double probability) {
    return new BrentSolver(1e-10).solve(500, q -> cdf(q) - probability, 0, 1000, 4);
  }

  /** P(range ≤ w) is k times the integral of φ(x) (Φ(x) − Φ(x − w))^(k − 1). */
  private static UnivariateFunction tabulateRange(int groups) {
    var normal = new NormalDistribution(null, 0, 1);
    double[] density = new double[2 * NORMAL_REACH + 1];
    double[] below = new double[density.length];
    for (int i = 0; i < density.length; i++) {
      double x = (double) (i - NORMAL_REACH) / STEPS_PER_UNIT;
      density[i] = normal.density(x);
      below[i] = normal.cumulativeProbability(x);
    }
    double[] widths = new double[WIDEST_RANGE * STEPS_PER_UNIT + 1];
    double[] cdf = new double[widths.length];
    for (int w = 0; w < widths.length; w++) {
      widths[w] = (double) w / STEPS_PER_UNIT;
      // The integrand is so smooth that every fourth point is enough.
      for (int i = 0; i < density.length; i += 4) {
        double inside = below[i] - (i >= w ? below[i - w] : 0);
        cdf[w] += groups * density[i] * Math.pow(inside, groups - 1) * 4 / STEPS_PER_UNIT;
      }
    }
    return new SplineInterpolator().interpolate(widths, cdf);
  }
}
