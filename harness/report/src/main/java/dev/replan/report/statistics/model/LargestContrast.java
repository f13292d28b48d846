package dev.replan.report.statistics.model;

import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.special.Gamma;

/**
 * The null distribution of the largest |z| among all pairwise differences of jointly normal
 * estimates. Its tail is the single-step adjusted p-value of Hothorn, Bretz and Westfall (2008).
 *
 * <p>The multivariate normal integral is split into a direction and a radius. Along a direction the
 * largest |z| grows in proportion to the radius, whose square is chi-squared, so that part is
 * exact. Directions come from a Sobol sequence, and one set of them serves every p-value.
 */
public final class LargestContrast {
  private static final int BINS = 512;

  private final int dimensions;
  private final int directions;
  // A histogram of the largest |z| at radius 1, which lies between 0 and 1.
  private final int[] counts = new int[BINS + 1];
  private final double[] sums = new double[BINS + 1];

  /** Takes the covariance of every group's difference from the first group. */
  public LargestContrast(RealMatrix covariance) {
    dimensions = covariance.getRowDimension();
    directions = Directions.count(dimensions);
    RealMatrix symmetric = covariance.add(covariance.transpose()).scalarMultiply(0.5);
    double[][] root = new CholeskyDecomposition(symmetric, 1, 0).getL().getData();
    double[][] precision = new double[dimensions + 1][dimensions + 1];
    for (int i = 1; i <= dimensions; i++) {
      for (int j = 0; j < i; j++) {
        precision[i][j] = 1 / Math.sqrt(varianceOfDifference(symmetric, i, j));
      }
    }
    Directions.forEach(
        dimensions,
        direction -> {
          double largest = largest(root, precision, direction);
          int bin = (int) Math.min(BINS, largest * BINS);
          counts[bin]++;
          sums[bin] += largest;
        });
  }

  /**
   * Returns the variance of the difference between two groups, where i > j and group 0 is fixed.
   */
  public static double varianceOfDifference(RealMatrix covariance, int i, int j) {
    double own = covariance.getEntry(i - 1, i - 1);
    return j == 0
        ? own
        : own + covariance.getEntry(j - 1, j - 1) - 2 * covariance.getEntry(i - 1, j - 1);
  }

  /** Returns the chance that any pair's |z| reaches this one. */
  public double tail(double z) {
    double sum = 0;
    for (int bin = 0; bin <= BINS; bin++) {
      if (sums[bin] > 0) {
        double radius = z * counts[bin] / sums[bin];
        sum += counts[bin] * Gamma.regularizedGammaQ(dimensions / 2.0, radius * radius / 2);
      }
    }
    // Far in the tail few directions matter; the unadjusted and Bonferroni values bound it there.
    double single = Erf.erfc(Math.abs(z) / Math.sqrt(2));
    double bonferroni = Math.min(1, single * dimensions * (dimensions + 1) / 2);
    return Math.max(single, Math.min(bonferroni, sum / directions));
  }

  private double largest(double[][] root, double[][] precision, double[] direction) {
    double[] effects = new double[dimensions + 1];
    double largest = 0;
    for (int i = 1; i <= dimensions; i++) {
      for (int k = 0; k < i; k++) {
        effects[i] += root[i - 1][k] * direction[k];
      }
      for (int j = 0; j < i; j++) {
        double z = Math.abs(effects[i] - effects[j]) * precision[i][j];
        if (z > largest) {
          largest = z;
        }
      }
    }
    return largest;
  }
}
