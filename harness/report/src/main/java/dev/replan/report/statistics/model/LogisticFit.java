package dev.replan.report.statistics.model;

import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * A binomial GLM with a logit link on categorical terms, fitted by iteratively reweighted least
 * squares. It starts and stops where R's {@code glm} does on one row an episode, so the two agree
 * even where a level has only successes and the likelihood has no maximum.
 */
public final class LogisticFit {
  private static final int MOST_ITERATIONS = 25;
  private static final double TOLERANCE = 1e-8;
  private static final double LARGEST_LOGIT = 30;
  // As a share of all weight: too little to move an estimate, but more than rounding can undo.
  private static final double RIDGE = 1e-12;
  // An episode starts at a probability of 3/4 for its own outcome.
  private static final double FIRST_WEIGHT = 0.75 * 0.25;
  private static final double FIRST_RESPONSE = Math.log(3) + 0.25 / FIRST_WEIGHT;

  private final Design design;
  private final int[] successes;
  private final int[] failures;
  private final double[] weights;
  private final double[] weightedResponses;
  private double[] coefficients = new double[0];
  private CholeskyDecomposition information;
  private double deviance;

  /** Takes each cell's counts and, for each term, each cell's level. */
  public LogisticFit(int[] successes, int[] failures, List<int[]> terms) {
    this.design = new Design(successes.length, terms);
    this.successes = successes;
    this.failures = failures;
    weights = new double[successes.length];
    weightedResponses = new double[successes.length];
    for (int cell = 0; cell < successes.length; cell++) {
      weights[cell] = FIRST_WEIGHT * (successes[cell] + failures[cell]);
      weightedResponses[cell] = FIRST_WEIGHT * FIRST_RESPONSE * (successes[cell] - failures[cell]);
      deviance -= 2 * Math.log(0.75) * (successes[cell] + failures[cell]);
    }
    information = decompose();
    for (int iteration = 1; ; iteration++) {
      double before = deviance;
      coefficients =
          information
              .getSolver()
              .solve(new ArrayRealVector(design.project(weightedResponses)))
              .toArray();
      reweigh();
      if (Math.abs(deviance - before) < TOLERANCE * (deviance + 0.1)
          || iteration == MOST_ITERATIONS) {
        break;
      }
      information = decompose();
    }
  }

  public double deviance() {
    return deviance;
  }

  public int rank() {
    return design.rank();
  }

  /** The intercept is coefficient 0, and level i of the first term is coefficient i. */
  public double coefficient(int index) {
    return coefficients[index];
  }

  public RealMatrix covariance() {
    return inverse(information);
  }

  /**
   * Returns the covariance that one more iteration would give. The variance of a finite estimate
   * has settled; that of one on its way to infinity is still growing.
   */
  public RealMatrix nextCovariance() {
    return inverse(decompose());
  }

  private CholeskyDecomposition decompose() {
    double[][] product = design.crossProduct(weights);
    double ridge = RIDGE * product[0][0];
    for (int i = 0; i < product.length; i++) {
      product[i][i] += ridge;
    }
    return new CholeskyDecomposition(MatrixUtils.createRealMatrix(product), 1, 0);
  }

  /** Inverting the factor keeps finite contrasts accurate beside estimates that run away. */
  private static RealMatrix inverse(CholeskyDecomposition matrix) {
    RealMatrix lower = matrix.getL();
    RealMatrix root = MatrixUtils.createRealIdentityMatrix(lower.getRowDimension());
    for (int column = 0; column < root.getColumnDimension(); column++) {
      RealVector solution = root.getColumnVector(column);
      MatrixUtils.solveLowerTriangularSystem(lower, solution);
      root.setColumnVector(column, solution);
    }
    return root.transpose().multiply(root);
  }

  private void reweigh() {
    deviance = 0;
    for (int cell = 0; cell < weights.length; cell++) {
      double logit = design.predict(cell, coefficients);
      double bounded = Math.max(-LARGEST_LOGIT, Math.min(LARGEST_LOGIT, logit));
      double win = 1 / (1 + Math.exp(-bounded));
      double lose = 1 / (1 + Math.exp(bounded));
      weights[cell] = (successes[cell] + failures[cell]) * win * lose;
      weightedResponses[cell] =
          weights[cell] * logit + successes[cell] * lose - failures[cell] * win;
      deviance -= 2 * (successes[cell] * Math.log(win) + failures[cell] * Math.log(lose));
    }
  }
}
